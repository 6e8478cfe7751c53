#compdef arkanum

local modes='(--plain --json --narrate)'
local -a kinds=(ability campaign class cloud complication conduct dialogue disguise element find flag form group item
  monster place quest region resource script spot status talent terrain vault)
local -a pack=('*--pack[load a content pack]:pack:_files -g "*.(zip|ZIP)"')
local -a shown=(
  '--lang[language]:language:(bg en de es)'
  "$modes--plain[frames as text]"
  "$modes--json[one JSON object for each command]"
  "$modes--narrate[sentences for screen readers]"
)
local -a seated=(
  '--class[its class]:class:(fighter stalker mage botanist truant)'
  "--name[its hero's name]:name: "
  '--save-dir[keep saves here]:folder:_directories'
  '--memory-saves[never write to the save folder]'
)
local -a chosen=('--seed[0 to 4294967295]:seed: ' '--rank[its rank]:rank:(0 1 2 3 4 5 6 7 8 9 10)')

case ${words[(r)(replay|import|check|report|new-pack|ids|host|join|watch|script|serve)]} in
  host)
    _arguments $shown $seated $chosen $pack '--continue[reopen the last party run]' \
      '--listen[where the room opens]:address and port: ' '--seats[how many can play]:seats:(1 2 3 4)' \
      '--bucket[how long commands are gathered]:milliseconds: ' '--delay[how long commands are held]:milliseconds: ' \
      '1:command:(host)'
    ;;
  join | watch) _arguments $shown $seated '1:command:(join watch)' '2:invite: ' ;;
  serve)
    _arguments $pack '--listen[where it listens]:address and port: ' '--data[keep the database here]:folder:_directories' \
      '--rate[requests a second for each key]:number: ' '--url[the public address]:URL: ' \
      '*--proxy[believe forwarded addresses from this one]:address: ' '*--origin[a site whose pages may call it]:origin: ' \
      '--disk[the most that the database may hold]:MiB: ' '--idle[before a quiet game leaves memory]:seconds: ' \
      '--sign-in[the providers of accounts in the workshop]:file:_files' \
      '--operator-key[print a link that can remove anything in the workshop, and exit]' \
      '--backup[copy the database, and exit]:file:_files' '1:command:(serve)'
    ;;
  replay)
    _arguments $shown $pack '--verify[check every checkpoint]' '--to[start after this command]:number: ' \
      '1:command:(replay)' '2:recording:_files'
    ;;
  import) _arguments $shown $pack $seated[3,4] '1:command:(import)' '2:run or pack:_files' ;;
  ids) _arguments $shown[1] $pack '1:command:(ids)' "2:kind:($kinds)" ;;
  check) _arguments $shown[1] $pack '1:command:(check)' '2:pack:_files -g "*.(zip|ZIP)"' ;;
  script)
    _arguments '--fuel[the most steps]:steps: ' '--markdown[the whole reference page]' \
      '1:command:(script)' '2:what:(run asm help)' '3::script:_files'
    ;;
  report) _arguments '1:command:(report)' '*:simulation lines:_files' ;;
  new-pack) _arguments '1:command:(new-pack)' '2:new folder:_directories' ;;
  *)
    _arguments $shown $seated $chosen $pack \
      '(--continue)--new[start a new run]' \
      '(--new --scenario)--continue[go on with the last run]' \
      '(--continue)--scenario[start on a hand-drawn level]:scenario:_files' \
      '(--continue --scenario)--at[start a practice run in this place]:place: ' \
      '(--continue)*--flag[with this flag set]:flag: ' \
      '(--continue)*--item[with this item]:item: ' \
      '(--continue)--trace[tell what triggers and scripts do]' \
      '--record[write the lines played]:file:_files' \
      '--server[the game server to browse]:URL: ' \
      '--simulate[let a bot play so many seeds]:runs: ' \
      '--bot[which bot]:bot:(random brawler plain tactician)' \
      '--understudy[let the plain bot fight each boss too]' \
      '--party[tacticians in each game]:heroes:(1 2 3 4)' \
      '--jobs[threads]:threads: ' \
      '--keep[write each recording here]:folder:_directories' \
      '(- *)--help[list the options]' \
      '(- *)--version[print the versions]' \
      '1::command:(replay import check report new-pack ids host join watch script serve)'
    ;;
esac
