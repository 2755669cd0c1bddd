# In the order in which traverse shows them.
maze_files = files(
  'first-steps.txt',
  'left-wins.txt',
  'spiral.txt',
  'open-rooms.txt',
  'island.txt',
  'dead-ends.txt',
  'many-loops.txt',
  'start-inside.txt',
  'no-path.txt',
  'too-big-to-fit.txt',
)

install_data(maze_files, install_dir: get_option('datadir') / 'traverse' / 'mazes')
