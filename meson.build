project(
  'rushhour', 'c',
  version: '1.1.0',
  license: 'MIT',
  meson_version: '>=1.0.0',
  default_options: ['c_std=c11', 'buildtype=release', 'warning_level=3'],
)

cc = meson.get_compiler('c')
python = find_program('python3')

add_project_arguments(
  # POSIX, and flock(), getopt_long() and SIGWINCH besides. The BSDs show all that unasked, and
  # would hide some of it from a program that defined _XOPEN_SOURCE.
  '-D_GNU_SOURCE', '-D_DARWIN_C_SOURCE', '-DNCURSES_WIDECHAR=1', '-D_FILE_OFFSET_BITS=64',
  '-DVERSION="@0@"'.format(meson.project_version()),
  language: 'c',
)

subdir('levels')
subdir('mazes')
subdir('src')

# Here, so that both land at the top of the build directory.
rushhour = executable(
  'rushhour', 'src/app/rushhour/main.c', link_with: rushhour_libraries, install: true, kwargs: layer,
)
traverse = executable(
  'traverse', 'src/app/traverse/main.c', link_with: traverse_libraries, install: true, kwargs: layer,
)

subdir('completions')
subdir('man')
subdir('tests')
