ui_sources = files(
  'canvas.c',
  'help_screen.c',
  'keyboard.c',
  'keymap.c',
  'menu_screen.c',
  'terminal.c',
  'theme.c',
  'widgets.c',
)

curses = dependency('ncursesw', version: '>=6.1')
ui = static_library('ui', ui_sources, dependencies: curses, kwargs: layer)
