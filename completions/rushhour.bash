# bash completion for rushhour

_rushhour() {
    local word=${COMP_WORDS[COMP_CWORD]} before=${COMP_WORDS[COMP_CWORD - 1]} choices
    [[ $word == = ]] && word=
    [[ $before == = ]] && before=${COMP_WORDS[COMP_CWORD - 2]}
    case $before in
    --color) choices='auto always never' ;;
    --format) choices='grid line' ;;
    --size) choices='4 5 6 7 8' ;;
    --car | --max-memory | --moves | --walls | --count | --seed) choices= ;;
    *)
        case ${COMP_WORDS[1]} in
        solve) choices='--steps --json --car --max-memory' ;;
        generate) choices='--moves --size --walls --count --seed --format' ;;
        *) choices='--classic --car' ;;
        esac
        choices+=' --color --ascii --help --version'
        if [[ $word != -* ]]; then
            choices=
            ((COMP_CWORD == 1)) && choices='solve generate'
            mapfile -t COMPREPLY < <(compgen -f -- "$word")
        fi
        ;;
    esac
    mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(compgen -W "$choices" -- "$word")
}

complete -o filenames -F _rushhour rushhour
