project(
  'rushhour', 'c',
  version: '1.0.0',
  license: 'MIT',
  meson_version: '>=1.0.0',
  default_options: ['c_std=c11', 'buildtype=release', 'warning_level=3'],
)

cc = meson.get_compiler('c')
python = find_program('python3')

add_project_arguments(
  # POSIX with wide characters, and flock() and getopt_long() besides.
  '-D_XOPEN_SOURCE=600', '-D_DEFAULT_SOURCE', '-D_DARWIN_C_SOURCE', '-D_FILE_OFFSET_BITS=64',
  language: 'c',
)

subdir('levels')
subdir('mazes')
subdir('src')

# Here, so that both land at the top of the build directory.
program = {
  'c_args': strict,
  'include_directories': source_root,
  'link_with': [command_line, ui, store, core],
  'install': true,
}
rushhour = executable('rushhour', rushhour_sources, kwargs: program)
traverse = executable('traverse', traverse_sources, kwargs: program)

subdir('completions')
subdir('man')
subdir('tests')
