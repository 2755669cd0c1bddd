platform_sources = files(
  'builtins.c',
  'clock.c',
  'input.c',
  'job.c',
  'maze_file.c',
  'output.c',
  'progress_line.c',
  'puzzle_file.c',
  'report.c',
  'saving/progress_file.c',
  'saving/save.c',
  'saving/state_folder.c',
)

png = dependency('libpng', required: get_option('png'))

builtins = []
foreach name, inputs : {'LEVELS': level_files, 'MAZES': maze_files}
  builtins += custom_target(
    input: inputs,
    output: name.to_lower() + '.c',
    command: [python, files('embed_builtins.py'), '@OUTPUT@', name, '@INPUT@'],
  )
endforeach

platform = static_library(
  'platform',
  platform_sources,
  png.found() ? 'png_file.c' : 'png_file_absent.c',
  builtins,
  dependencies: [png, dependency('threads')],
  kwargs: layer,
)
