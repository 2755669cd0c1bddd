shared_sources = files(
  'command_line.c',
)

rushhour_sources = files(
  'rushhour/commands/check.c',
  'rushhour/commands/daily.c',
  'rushhour/commands/generate.c',
  'rushhour/commands/play.c',
  'rushhour/commands/solve.c',
  'rushhour/commands/solve_output.c',
  'rushhour/model/controls.c',
  'rushhour/model/cursor.c',
  'rushhour/model/hints.c',
  'rushhour/model/level_list.c',
  'rushhour/model/library.c',
  'rushhour/model/par.c',
  'rushhour/model/par_finder.c',
  'rushhour/model/playback.c',
  'rushhour/model/score.c',
  'rushhour/model/session.c',
  'rushhour/model/solve_job.c',
  'rushhour/screens/game_keys.c',
  'rushhour/screens/game_screen.c',
  'rushhour/screens/generate_screen.c',
  'rushhour/screens/home_menu.c',
  'rushhour/screens/level_menu.c',
  'rushhour/screens/review_screen.c',
  'rushhour/views/board_view.c',
  'rushhour/views/car_colours.c',
  'rushhour/views/car_motion.c',
  'rushhour/views/car_picture.c',
  'rushhour/views/game_view.c',
  'rushhour/views/level_preview.c',
  'rushhour/views/review_view.c',
  'rushhour/views/week_view.c',
  'rushhour/views/win_box.c',
)

traverse_sources = files(
  'traverse/commands/filter.c',
  'traverse/commands/generate.c',
  'traverse/commands/maze_input.c',
  'traverse/commands/print_result.c',
  'traverse/commands/solve.c',
  'traverse/model/baselines.c',
  'traverse/model/camera.c',
  'traverse/model/comparison.c',
  'traverse/model/maze_list.c',
  'traverse/model/maze_order.c',
  'traverse/model/pace.c',
  'traverse/model/playback.c',
  'traverse/model/run_maker.c',
  'traverse/model/simulation.c',
  'traverse/model/walk_hint.c',
  'traverse/screens/carve_screen.c',
  'traverse/screens/generator_menu.c',
  'traverse/screens/maze_menu.c',
  'traverse/screens/watch_screen.c',
  'traverse/views/commentary.c',
  'traverse/views/maze_layout.c',
  'traverse/views/maze_scene.c',
  'traverse/views/maze_view.c',
  'traverse/views/pixel_maze.c',
  'traverse/views/text_maze.c',
  'traverse/views/viewport.c',
  'traverse/views/watch_view.c',
  'traverse/views/zoom.c',
)

# Each program but for its main(), so that the tests can drive its screens too.
app = static_library('app', shared_sources, kwargs: layer)
rushhour_libraries = [
  static_library('rushhour_app', rushhour_sources, kwargs: layer), app, classic, ui, platform, core,
]
traverse_libraries = [
  static_library('traverse_app', traverse_sources, kwargs: layer), app, ui, platform, core,
]
