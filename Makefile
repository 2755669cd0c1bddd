# A thin front for meson, which does the work in $(BUILD).
BUILD ?= build
PREFIX ?= $(prefix)
FUZZ_RUN ?= -runs=100000 -seed=1

# Homebrew's ncurses is keg-only: pkg-config finds it only if it is told where to look.
BREW_PREFIX := $(shell brew --prefix 2>/dev/null)
ifneq ($(BREW_PREFIX),)
export PKG_CONFIG_PATH := $(BREW_PREFIX)/opt/ncurses/lib/pkgconfig$(if $(PKG_CONFIG_PATH),:$(PKG_CONFIG_PATH))
endif

.NOTPARALLEL:
.PHONY: all deps play watch test install bench fuzz pictures clean

all: $(BUILD)/build.ninja
	@ninja -C $(BUILD) rushhour traverse

$(BUILD)/build.ninja:
	meson setup $(BUILD)

# A build that was set up earlier has to look for its libraries again.
deps:
	@.ci/deps
	@test ! -f $(BUILD)/build.ninja || meson setup --reconfigure $(BUILD) >/dev/null

play: all
	@$(BUILD)/rushhour

watch: all
	@$(BUILD)/traverse

test: $(BUILD)/build.ninja
	@meson configure $(BUILD) -Dtests=enabled
	meson test -C $(BUILD) --print-errorlogs

install: $(BUILD)/build.ninja
	$(if $(PREFIX),meson configure $(BUILD) --prefix='$(abspath $(PREFIX))')
	meson install -C $(BUILD)

bench: all
	@meson compile -C $(BUILD) plain_search peak
	python3 tests/bench/bench.py $(BUILD) $(BENCH)
	PYTHONPATH=tests/terminal python3 tests/bench/screens.py $(BUILD)

$(BUILD)-fuzz/build.ninja:
	CC=clang meson setup $(BUILD)-fuzz -Dfuzz=true -Dtests=disabled -Db_lundef=false \
	    -Db_sanitize=address,undefined -Dbuildtype=debugoptimized \
	    -Dc_args='-fsanitize=fuzzer-no-link -fno-sanitize-recover=all'

fuzz: $(BUILD)-fuzz/build.ninja
	tests/fuzz/run $(BUILD)-fuzz $(FUZZ_RUN)

# Debian's Python, since that is the one that python3-pil is for.
pictures: all
	PYTHONPATH=tests/terminal /usr/bin/python3 docs/pictures/capture.py $(BUILD)

clean:
	rm -rf $(BUILD) $(BUILD)-*/
