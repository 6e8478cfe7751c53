# shellcheck shell=bash
_arkanum() {
  local word=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]} command='' earlier
  local options='--seed --lang --plain --json --narrate --new --class --name --continue --scenario --pack
    --save-dir --memory-saves --record --simulate --bot --jobs --keep --help --version'
  local source=()
  for earlier in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
    case $earlier in replay | check | report | new-pack) command=${command:-$earlier} ;; esac
  done

  case $previous in
    --seed | --name | --simulate | --jobs | --to) source=(-W '') ;;
    --lang) source=(-W 'bg en de es') ;;
    --class) source=(-W 'fighter stalker mage') ;;
    --bot) source=(-W 'random brawler tactician') ;;
    --scenario | --record) source=(-f) ;;
    --pack | --save-dir | --keep) source=(-d) ;;
    *)
      case $command/$word in
        /-*) source=(-W "$options") ;;
        /*) source=(-W 'replay check report new-pack') ;;
        replay/-*) source=(-W '--verify --to --json --plain --narrate --lang --pack') ;;
        check/-*) source=(-W '--pack') ;;
        replay/* | report/*) source=(-f) ;;
        *) source=(-d) ;;
      esac
      ;;
  esac
  [[ ${source[0]} == -W ]] || compopt -o filenames 2>/dev/null
  mapfile -t COMPREPLY < <(compgen "${source[@]}" -- "$word")
}
complete -F _arkanum arkanum
