# bash completion for traverse

_traverse() {
    local word=${COMP_WORDS[COMP_CWORD]} before=${COMP_WORDS[COMP_CWORD - 1]} choices
    [[ $word == = ]] && word=
    [[ $before == = ]] && before=${COMP_WORDS[COMP_CWORD - 2]}
    case $before in
    --color) choices='auto always never' ;;
    --base) choices='0 1' ;;
    --solver) choices='right left tremaux deadend dfs bfs astar' ;;
    --algorithm) choices='backtracker prim kruskal wilson eller division' ;;
    --from | --to | --walls | --marker | --size | --loops | --seed) choices= ;;
    *)
        case ${COMP_WORDS[1]} in
        generate) choices='--size --algorithm --loops --seed' ;;
        *) choices='--print --animate --solver --from --to --base --xy --walls --pixels --marker --json --png' ;;
        esac
        choices+=' --color --ascii --help --version'
        if [[ $word != -* ]]; then
            choices=$("$1" --help | sed -n '/^Built-in mazes:/,/^$/s/^ //p')
            ((COMP_CWORD == 1)) && choices+=' generate'
            mapfile -t COMPREPLY < <(compgen -f -- "$word")
        fi
        ;;
    esac
    mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(compgen -W "$choices" -- "$word")
}

complete -o filenames -F _traverse traverse
