set -l playing 'not __fish_seen_subcommand_from replay import check report new-pack ids host join watch script serve'
set -l beginning 'not __fish_seen_subcommand_from replay import check report new-pack ids join watch script serve'
set -l seated 'not __fish_seen_subcommand_from replay import check report new-pack ids script serve'
set -l hosting '__fish_seen_subcommand_from host'
set -l serving '__fish_seen_subcommand_from serve'
set -l replaying '__fish_seen_subcommand_from replay'
set -l showing 'not __fish_seen_subcommand_from check report new-pack ids script serve'
set -l packs '(__fish_complete_suffix .zip)'
set -l folders '(__fish_complete_directories)'

complete -c arkanum -f
complete -c arkanum -n $playing -a replay -d 'Watch or check a recording or a link'
complete -c arkanum -n $playing -a import -d 'Take in a run file or a zipped pack'
complete -c arkanum -n $playing -a check -d 'Validate the built-in content or a pack'
complete -c arkanum -n $playing -a report -d 'Merge simulation lines into a report'
complete -c arkanum -n $playing -a new-pack -d 'Create a pack to start from'
complete -c arkanum -n $playing -a ids -d 'List the ids that a pack can use'
complete -c arkanum -n $playing -a host -d 'Open a room for friends'
complete -c arkanum -n $playing -a join -d 'Take a seat in a room'
complete -c arkanum -n $playing -a watch -d 'Look on in a room'
complete -c arkanum -n $playing -a serve -d 'Run a game server'
complete -c arkanum -n $playing -a script -d 'Run, list or look up a script'
complete -c arkanum -n '__fish_seen_subcommand_from script' -F -a 'run asm help'
complete -c arkanum -n '__fish_seen_subcommand_from script' -l fuel -x -d 'The most steps'
complete -c arkanum -n '__fish_seen_subcommand_from script' -l markdown -d 'The whole reference page'
complete -c arkanum -n '__fish_seen_subcommand_from ids' \
  -a 'ability campaign class cloud complication conduct dialogue disguise element find flag form group item monster place quest region resource script spot status talent terrain vault'
complete -c arkanum -n '__fish_seen_subcommand_from replay import report' -F
complete -c arkanum -n '__fish_seen_subcommand_from import' -l save-dir -x -a $folders -d 'Keep saves here'
complete -c arkanum -n '__fish_seen_subcommand_from new-pack' -a $folders
complete -c arkanum -n '__fish_seen_subcommand_from check' -a $packs

complete -c arkanum -n 'not __fish_seen_subcommand_from report new-pack script serve' -l lang -x -a 'bg en de es' -d Language
complete -c arkanum -n $showing -l plain -d 'Frames as text'
complete -c arkanum -n $showing -l json -d 'One JSON object for each command'
complete -c arkanum -n $showing -l narrate -d 'Sentences for screen readers'
complete -c arkanum -n 'not __fish_seen_subcommand_from report new-pack join watch script' -l pack -x -a $packs -d 'Load a content pack'

complete -c arkanum -n $beginning -l seed -x -d '0 to 4294967295'
complete -c arkanum -n $playing -l new -d 'Start a new run'
complete -c arkanum -n $seated -l class -x -a 'fighter stalker mage botanist truant' -d 'Its class'
complete -c arkanum -n $beginning -l rank -x -a '0 1 2 3 4 5 6 7 8 9 10' -d 'Its rank'
complete -c arkanum -n $seated -l name -x -d "Its hero's name"
complete -c arkanum -n $beginning -l continue -d 'Go on with the last run'
complete -c arkanum -n $playing -l scenario -r -F -d 'Start on a hand-drawn level'
complete -c arkanum -n $playing -l at -x -d 'Start a practice run in this place'
complete -c arkanum -n $playing -l flag -x -d 'With this flag set'
complete -c arkanum -n $playing -l item -x -d 'With this item'
complete -c arkanum -n $playing -l trace -d 'Tell what triggers and scripts do'
complete -c arkanum -n $seated -l save-dir -x -a $folders -d 'Keep saves here'
complete -c arkanum -n $seated -l memory-saves -d 'Never write to the save folder'
complete -c arkanum -n $playing -l record -r -F -d 'Write the lines played'
complete -c arkanum -n $playing -l server -x -d 'The game server to browse'
complete -c arkanum -n $playing -l simulate -x -d 'Let a bot play so many seeds'
complete -c arkanum -n $playing -l bot -x -a 'random brawler plain tactician' -d 'Which bot'
complete -c arkanum -n $playing -l understudy -d 'Let the plain bot fight each boss too'
complete -c arkanum -n $playing -l party -x -a '1 2 3 4' -d 'Tacticians in each game'
complete -c arkanum -n $playing -l jobs -x -d Threads
complete -c arkanum -n $playing -l keep -x -a $folders -d 'Write each recording here'

complete -c arkanum -n $hosting -l listen -x -d ADDRESS:PORT
complete -c arkanum -n $hosting -l seats -x -a '1 2 3 4' -d 'How many can play'
complete -c arkanum -n $hosting -l bucket -x -d 'Milliseconds for which commands are gathered'
complete -c arkanum -n $hosting -l delay -x -d 'Milliseconds for which commands are held'

complete -c arkanum -n $serving -l listen -x -d ADDRESS:PORT
complete -c arkanum -n $serving -l data -x -a $folders -d 'Keep the database here'
complete -c arkanum -n $serving -l rate -x -d 'Requests a second for each key'
complete -c arkanum -n $serving -l url -x -d 'The public address'
complete -c arkanum -n $serving -l proxy -x -d 'Believe forwarded addresses from this one'
complete -c arkanum -n $serving -l origin -x -d 'A site whose pages may call it'
complete -c arkanum -n $serving -l disk -x -d 'MiB that the database may hold'
complete -c arkanum -n $serving -l idle -x -d 'Seconds before a quiet game leaves memory'
complete -c arkanum -n $serving -l sign-in -r -F -d 'The providers of accounts in the workshop'
complete -c arkanum -n $serving -l operator-key -d 'Print a link that can remove anything in the workshop, and exit'
complete -c arkanum -n $serving -l backup -r -F -d 'Copy the database, and exit'

complete -c arkanum -n $replaying -l verify -d 'Check every checkpoint'
complete -c arkanum -n $replaying -l to -x -d 'Start after this command'
complete -c arkanum -l help -d 'List the options'
complete -c arkanum -l version -d 'Print the versions'
