arithmo(1)

# NAME

arithmo - play, learn and solve games played with numbers

# SYNOPSIS

*arithmo* _COMMAND_ [_GAME_] [_POSITION_] [_OPTIONS_]

# DESCRIPTION

The games are *rithmomachia*, *tennis*, *croquet*, *wythoff*, and the heap games *square*, *nim*,
*subtract:*_SET_, *octal:*_CODE_, *kayles* and *grundy*. *games* lists these and the other classics. A
game of your own is *rule:*_TEXT_ or _FILE_*.game*, and *+* makes a sum of games.

With no arguments, on a terminal,
*arithmo* shows a menu of them. *arithmo* _COMMAND_ *--help* gives all of a command's options, and
an example.

# COMMANDS

*games*, *rules* _GAME_
	List the games; explain one, and the rules that can be set.

*play* _GAME_ [_POSITION_]
	Play the computer or a friend. Type *help* during the game.

*learn* _GAME_, *puzzle* _GAME_, *review* _FILE_
	Take lessons; solve puzzles; have a saved game judged, move by move.

*web*
	Open the browser app, or with *-o* _FILE_ write it as one HTML file.

*serve*
	Serve the browser app, and referee live games. *play --join* _URL_ takes a seat at one. Both hand
	over to *arithmo-live*, which alone links to the network's libraries.

*link* _GAME_ [_POSITION_]
	Give a game's address in the browser app. This, *show*, *solve*, *play* and *review* also take a
	record or a link in place of the game.

*batch* [_FILE_]
	Answer a JSON request on each line.

*show* _GAME_ [_POSITION_], *solve* _GAME_ [_POSITION_]
	Draw a position and list its moves; say who wins and how fast, and with *--working* why.

*table* _GAME_ *--to* _N_, *losing* _GAME_ *--to* _N_
	Tabulate outcome, remoteness and nim-value; list or count the losing positions.

*period* _GAME_, *plot* _GAME_ *-o* _FILE_
	Prove the least period of the nim-values; draw a picture as SVG or PNG.

*worksheet* _GAME_ *-o* _FILE_
	Write exercises to print, with worked answers.

*numbers* *boethius*|*ratio*|*pieces*|*proportion*|*triumphs*
	Work out the arithmetic behind Rithmomachia.

*ugi* [_GAME_], *match* _GAME_ _PLAYER_ _PLAYER_, *perft* _GAME_ *--depth* _N_, *bench*
	Be an engine; referee engines; count move sequences; time the solvers.

# COMMON OPTIONS

*--rule* _NAME_=_VALUE_, *--preset* _NAME_
	Set a rule, or a named set of rules.

*--moves* "_M_ _M_ ..."
	Play these moves from the position first.

*--json*
	Print one JSON object.

*--threads* _N_, *--memory* _SIZE_, *--checkpoint* _FILE_
	Bound heavy work, and keep it in a file from which it can go on.

# ENVIRONMENT

*NO_COLOR* turns colour off. *BROWSER* is the program that *web* starts.

# EXIT STATUS

0 when done; 2 for bad usage or input; 3 over a stated limit; 130 when interrupted; 1 for any other
failure.

# EXAMPLES

	arithmo play tennis++
arithmo solve square 75++
arithmo table octal:0.137 --to 1000 --values nim --format bfile

# SEE ALSO

The manual, in _share/doc/arithmo_ under the installation's prefix.
