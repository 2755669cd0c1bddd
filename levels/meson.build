level_files = []
foreach number : range(1, 61)
  level_files += files('@0@.txt'.format(number))
endforeach

install_data(level_files, install_dir: get_option('datadir') / 'rushhour' / 'levels')
