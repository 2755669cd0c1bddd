strict = cc.get_supported_arguments(
  '-Wconversion', '-Wshadow', '-Wstrict-prototypes', '-Wmissing-prototypes', '-Wcast-qual',
  '-Wwrite-strings', '-Wvla', '-Wundef', '-Wformat-security',
)
source_root = include_directories('.')
curses = dependency('ncursesw', version: '>=6.1')
png = dependency('libpng', required: get_option('png'))

# The pure layers: no I/O, clock or mutable static. A test reads this library's symbols to prove it.
core = static_library(
  'core',
  'base/buffer.c',
  'base/error.c',
  'base/lines.c',
  'base/random.c',
  'base/source.c',
  'base/span.c',
  'base/utf8.c',

  'core/rushhour/solve/lower_bound.c',
  'core/rushhour/formats/format_grid.c',
  'core/rushhour/formats/format_line.c',
  'core/rushhour/formats/format_table.c',
  'core/rushhour/generate/generator.c',
  'core/rushhour/solve/packing.c',
  'core/rushhour/play.c',
  'core/rushhour/solve/position_set.c',
  'core/rushhour/progress.c',
  'core/rushhour/formats/progress_text.c',
  'core/rushhour/formats/line_kind.c',
  'core/rushhour/formats/puzzle_reader.c',
  'core/rushhour/rushhour.c',
  'core/rushhour/solve/search.c',
  'core/rushhour/board_key.c',
  'core/rushhour/formats/grid_text.c',
  'core/rushhour/formats/tile_grid.c',
  'core/rushhour/solve/solver.c',
  'core/rushhour/solve/simplify.c',
  'core/rushhour/formats/puzzle_writer.c',

  'core/maze/generate/carver.c',
  'core/maze/formats/maze_builder.c',
  'core/maze/formats/ends.c',
  'core/maze/formats/format_grid.c',
  'core/maze/formats/format_movingai.c',
  'core/maze/formats/format_posts.c',
  'core/maze/solve/frontier.c',
  'core/maze/generate/backtracker.c',
  'core/maze/generate/division.c',
  'core/maze/generate/eller.c',
  'core/maze/generate/kruskal.c',
  'core/maze/generate/prim.c',
  'core/maze/generate/wilson.c',
  'core/maze/generate/generators.c',
  'core/maze/formats/header.c',
  'core/maze/maze.c',
  'core/maze/block_counts.c',
  'core/maze/formats/maze_reader.c',
  'core/maze/run.c',
  'core/maze/solve/astar.c',
  'core/maze/solve/dead_end_filling.c',
  'core/maze/solve/graph_search.c',
  'core/maze/solve/tremaux.c',
  'core/maze/solve/solvers.c',
  'core/maze/tile_map.c',
  c_args: strict,
  gnu_symbol_visibility: 'hidden',
)

catalogues = []
foreach name, inputs : {'LEVELS': level_files, 'MAZES': maze_files}
  catalogues += custom_target(
    input: inputs,
    output: name.to_lower() + '.c',
    command: [python, files('platform/embed_builtins.py'), '@OUTPUT@', name, '@INPUT@'],
  )
endforeach

store = static_library(
  'store',
  'platform/builtins.c',
  'platform/clock.c',
  'platform/input.c',
  'platform/maze_file.c',
  png.found() ? 'platform/png_file.c' : 'platform/png_file_absent.c',
  'platform/puzzle_file.c',
  'platform/report.c',
  'platform/save.c',
  catalogues,
  c_args: strict,
  dependencies: png,
  gnu_symbol_visibility: 'hidden',
)

ui = static_library(
  'ui',
  'ui/canvas.c',
  'ui/widgets.c',
  'ui/help_screen.c',
  'platform/job.c',
  'ui/keyboard.c',
  'ui/keymap.c',
  'ui/menu_screen.c',
  'ui/terminal.c',
  'ui/theme.c',

  'app/rushhour/model/hints.c',
  'app/rushhour/views/board_view.c',
  'app/rushhour/model/controls.c',
  'app/rushhour/screens/generate_screen.c',
  'app/rushhour/screens/game_screen.c',
  'app/rushhour/views/game_view.c',
  'app/rushhour/model/tween.c',
  'app/rushhour/screens/level_menu.c',
  'app/rushhour/model/level_list.c',
  'app/rushhour/model/solve_job.c',

  'app/traverse/views/commentary.c',
  'app/traverse/model/maze_list.c',
  'app/traverse/views/maze_view.c',
  'app/traverse/model/pace.c',
  'app/traverse/screens/watch_screen.c',
  'app/traverse/views/watch_view.c',
  'app/traverse/model/playback.c',
  c_args: strict,
  dependencies: [curses, dependency('threads')],
)

command_line = static_library(
  'cli',
  'app/command_line.c',
  'platform/progress_line.c',
  c_args: [strict, '-DVERSION="@0@"'.format(meson.project_version())],
)

# The brief's five functions. All else in the library is hidden.
brief = shared_library(
  'rushhour',
  'classic/functions.c',
  c_args: strict,
  link_with: [store, core],
  gnu_symbol_visibility: 'hidden',
  version: '1.0.0',
  install: true,
)
install_headers('classic/rushhour.h')

# The run path lets a student's program find the library under a prefix of their own.
import('pkgconfig').generate(
  name: 'rushhour',
  description: 'The Rush Hour puzzle as a struct and five functions',
  libraries: ['-L${libdir}', '-lrushhour', get_option('prefix') == '/usr' ? [] : '-Wl,-rpath,${libdir}'],
)

rushhour_sources = files(
  'classic/functions.c',
  'classic/prompt_game.c',
  'app/rushhour/commands/generate.c',
  'app/rushhour/main.c',
  'app/rushhour/commands/play.c',
  'app/rushhour/commands/solve.c',
)

traverse_sources = files(
  'app/traverse/commands/filter.c',
  'app/traverse/commands/print_result.c',
  'app/traverse/commands/generate.c',
  'app/traverse/main.c',
  'app/traverse/commands/solve.c',
)
