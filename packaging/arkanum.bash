# shellcheck shell=bash
_arkanum() {
  local word=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]} command='' earlier
  local options='--seed --lang --plain --json --narrate --new --class --rank --name --continue --scenario --pack
    --at --flag --item --trace
    --save-dir --memory-saves --record --server --simulate --bot --understudy --party --jobs --keep --help --version'
  local in_room='--lang --plain --json --narrate --class --name --save-dir --memory-saves'
  local kinds='ability campaign class cloud complication conduct dialogue disguise element find flag form group item
    monster place quest region resource script spot status talent terrain vault'
  local source=()
  for earlier in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
    case $earlier in replay | import | check | report | new-pack | ids | host | join | watch | script | serve) command=${command:-$earlier} ;; esac
  done

  case $previous in
    --seed | --name | --simulate | --jobs | --to | --listen | --bucket | --delay | --fuel) source=(-W '') ;;
    --server | --rate | --url | --proxy | --origin | --disk | --idle) source=(-W '') ;;
    --at | --flag | --item)
      local kind=${previous#--} packs=() index
      for ((index = 1; index < COMP_CWORD - 1; index++)); do
        [[ ${COMP_WORDS[index]} == --pack ]] && packs+=(--pack "${COMP_WORDS[index + 1]}")
      done
      source=(-W "$("${COMP_WORDS[0]}" ids "${kind/at/place}" "${packs[@]}" 2>/dev/null | cut -d ' ' -f 1)")
      ;;
    --lang) source=(-W 'bg en de es') ;;
    --class) source=(-W 'fighter stalker mage botanist truant') ;;
    --rank) source=(-W '0 1 2 3 4 5 6 7 8 9 10') ;;
    --party | --seats) source=(-W '1 2 3 4') ;;
    --bot) source=(-W 'random brawler plain tactician') ;;
    --scenario | --record | --sign-in | --backup) source=(-f) ;;
    --pack) source=(-o plusdirs -f -X '!*.[zZ][iI][pP]') ;;
    --save-dir | --keep | --data) source=(-d) ;;
    *)
      case $command/$word in
        /-*) source=(-W "$options") ;;
        /*) source=(-W 'replay import check report new-pack ids host join watch script serve') ;;
        host/-*) source=(-W "$in_room --listen --seats --bucket --delay --seed --rank --pack --continue") ;;
        join/-* | watch/-*) source=(-W "$in_room") ;;
        serve/*) source=(-W '--listen --data --rate --url --proxy --origin --disk --idle --pack --sign-in --operator-key --backup --help') ;;
        host/* | join/* | watch/*) source=(-W '') ;;
        replay/-*) source=(-W '--verify --to --json --plain --narrate --lang --pack') ;;
        import/-*) source=(-W '--json --plain --narrate --lang --pack --save-dir --memory-saves') ;;
        check/-* | ids/-*) source=(-W '--pack --lang') ;;
        script/-*) source=(-W '--fuel --markdown') ;;
        script/*) if [[ $previous == script ]]; then source=(-W 'run asm help'); else source=(-f); fi ;;
        ids/*) source=(-W "$kinds") ;;
        check/*) source=(-o plusdirs -f -X '!*.[zZ][iI][pP]') ;;
        replay/* | import/* | report/*) source=(-f) ;;
        *) source=(-d) ;;
      esac
      ;;
  esac
  [[ ${source[0]} == -W ]] || compopt -o filenames 2>/dev/null
  mapfile -t COMPREPLY < <(compgen "${source[@]}" -- "$word")
}
complete -F _arkanum arkanum
