foreach name : ['rushhour', 'traverse']
  install_data(
    name + '.bash',
    rename: name,
    install_dir: get_option('datadir') / 'bash-completion' / 'completions',
  )
  install_data('_' + name, install_dir: get_option('datadir') / 'zsh' / 'site-functions')
endforeach
