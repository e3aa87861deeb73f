## Everywhere

back = Back
cancel = Cancel
done = Done
save = Save
on = On
off = Off
untitled = Untitled
no-name = (none)
cellar = Cellar
kitchen = Kitchen
library = Library
chapel = Chapel
belfry = Belfry
saved-as = Saved as { $file }
save-failed = Could not save. { $cause }
save-is-due = Not saved yet; the game will go on trying. { $cause }
saved-at-last = Everything is saved now.
quit-unsaved =
    { $count } { $count ->
        [one] thing has
       *[other] things have
    } not been saved, and will be lost if you quit.
    { $cause }
try-again = Try again
quit-anyway = Quit anyway
working = One moment
job-failed = The game ran into a fault of its own, and that work was stopped. { $cause }
open-failed = Could not open it. { $cause }
settings-error = A line of your settings has a mistake, and is skipped. { $cause }
settings-damaged = Your settings file was damaged. It is now { $file }, and the defaults are in use.
control-unbound = "{ $control }" has no key, since you use its usual one for something else. Give it one in Options.
progress-damaged = Your progress file was damaged. It is now { $file }, and your bests have been rebuilt from their replays.
progress-newer = Your progress file is from a newer version of the game, so it is left as it is.
stats-frame = Frame { $time } ms
stats-tick = Tick { $time } us   Bodies { $bodies }

## Title

tagline = Dying is how you get help.
play = Play
my-levels = My levels
make-a-level = Make a level
crowd = Crowd
replays = Replays
options = Options
credits = Credits
quit = Quit

## Choosing a level

the-house = The house
locked = Clear a level near this one to open it.
not-cleared = Not cleared yet
par = Par { $par }
bests = Fewest deaths { $deaths }     Best time { $time }
tally = Cleared { $cleared } of { $all }     At par { $par }
fewest-deaths = Fewest deaths
best-time = Best time
edit = Edit
edit-copy = Edit a copy
broken = Cannot be played
no-levels =
    Nothing here yet. Make a level, or put a friend's file in
    { $folder }

## Playing

hud-turn = Turn { $turn }
hud-par = { $deaths } / par { $par }
waiting = Press any key to go on
rewound-to-start = Press { $key } again to go back into the turn before
out-of-turns = That was the last of { $turns } turns. Retry it, or restart.
restarted = Restarted. Take it back: { $key }
ghost-removed = Newest ghost removed. Take it back: { $key }
struck-out = Turn { $turn } struck out. Take it back: { $key }
nothing-to-take-back = There is nothing to take back.
reloaded = Level reloaded.
playing-again = Playing the turns again
unfinished-offer =
    You left a run unfinished here.
    Deaths { $deaths }     Time { $time }
carry-on = Carry on
start-afresh = Start afresh
no-hint = This level has no hint.
watch-solution = Watch the solution
prompt-walk = walk
prompt-jump = jump
prompt-die = die here
prompt-grab = pick up
prompt-throw = hold, aim, let go
prompt-drop = put down
prompt-retry = retry this turn
prompt-rewind = hold to rewind
prompt-forward = hold to hurry
prompt-restart = restart
prompt-hint = hint

## Paused

paused = Paused
resume = Resume
retry = Retry this turn
restart = Restart the level
take-back = Take that back
strike-out = Strike out turn { $turn }
hint = Hint
save-replay = Save replay
leave-level = Leave

## Results

cleared = Cleared
at-par = Cleared at par
under-par = Under par!
deaths = Deaths { $deaths }
deaths-and-par = Deaths { $deaths } (par { $par })
time = Time { $time }
score = Score { $score }
new-best = New best
no-best = A borrowed run earns no best.
next-level = Next level
to-the-roof = To the roof
play-again = Play again
watch = Watch
ending =
    The sun comes up, and nobody needs a candle.
    You stay on the roof a while anyway, all of you.
    At your best, { $levels } of these rooms took { $deaths } { $deaths ->
        [one] death
       *[other] deaths
    } in all.
    Thank you for playing.

## Replays

slot = Slot { $number }
last = Last
last-run = Your last run
empty-slot = Empty
damaged = Damaged
unfinished = Unfinished
choose-slot = Choose a replay to watch or delete.
choose-slot-to-save = Choose a slot to save this run in.
save-here = Save here
saved-in = Saved: { $slot }
overwrite = Overwrite
overwrite-slot = { $slot } already has a replay. Overwrite it?
delete = Delete
delete-slot = { $slot }: delete this replay for good?
rewinds = Rewinds { $count }
mode-plain = No assists
mode-slowed = Slowed
mode-frozen = Frozen aim
mode-borrowed = Borrowed
frame-rate = Frames a second { $rate }
versions = Game { $game }, format { $format }

## The viewer

previous-turn = Previous turn  [Page Up]
next-turn = Next turn  [Page Down]
tick-back = One tick back  [,]
tick-on = One tick on  [.]
play-or-pause = Play or pause  [Space]
slower = Slower  [-]
faster = Faster  [=]
turn-of = Turn { $turn }/{ $turns }
take-over = Take over
more = More
replay-ended = Replay ended
replace-unfinished = You have an unfinished run of this level. Taking over will replace it.
save-gif = Save a GIF
stop-gif = Stop the GIF
saving-gif = Saving a GIF
play-level = Play this level
keep-level = Add to My levels

## Options

language = Language
language-system = As the system
language-en = English
language-zhhans = 简体中文
language-zhhant = 繁體中文
name-is = Name: { $name }
your-name = Your name
name-use = It goes on the replays that you save, and nowhere else. You may leave it empty.
rub-out = Rub out
controls = Controls
fullscreen = Fullscreen
scale = Window scale
scale-auto = Automatic
music-volume = Music
effects-volume = Effects
ghost-opacity = Ghost opacity
shake = Screen shake
flashing = Flashing and flicker
game-speed = Assist: game speed
freeze-while-aiming = Assist: freeze time to aim

## Files and data

open-a-file = Open a file
no-dialog = No file dialog came up. Install xdg-desktop-portal or zenity, or drop the file on the window.
copy-text = Copy as text
copied = Copied. Pasted on any menu of the game, it opens the level.
no-levels-browser = Nothing here yet. Make a level, or open a friend's file from the title screen.
my-data = My data
data-in-folder = Your progress, replays, levels and settings are in { $folder }
data-in-browser = Your progress, replays, levels and settings are kept by this browser. Clearing its data would remove them.
data-use = Export saves them all as one file. Import adds such a file to what is here, and discards nothing.
export = Export
import = Import
import-offer = Add the { $count } { $count ->
        [one] file
       *[other] files
    } in this export to your data? Nothing that you have will be lost.
imported = Imported. New files: { $count }.
loading = Loading
load-failed = Part of the game could not be loaded. Check your connection; it will be tried again. { $cause }

## Controls

keyboard-and-mouse = Keyboard and mouse
gamepad = Gamepad
reset-controls = Reset all
press-a-key = Press a key or mouse button for "{ $control }", or wait { $seconds }
press-a-button = Press a gamepad button for "{ $control }", or wait { $seconds }
binding-taken = That was in use, so "{ $control }" has changed too.
binding-needed = That is the only one for "{ $control }". Give that another first.
touch-jump = Jump
touch-grab = Hands
touch-drop = Drop
touch-die = Die
waiting-touch = Touch any button to go on
control-left = Walk left
control-right = Walk right
control-jump = Jump
control-die = Die on the spot
control-grab = Grab, aim and throw
control-drop = Cancel the aim, or put down
control-aim_up = Turn the aim up
control-aim_down = Turn the aim down
control-retry = Retry this turn
control-rewind = Rewind
control-forward = Fast-forward
control-restart = Restart the level
control-take_back = Take back
control-hint = Hint
control-pause = Pause
key-none = pause menu
key-space = Space
key-escape = Esc
key-backspace = Backspace
key-arrowleft = Left
key-arrowright = Right
key-arrowup = Up
key-arrowdown = Down
key-shiftleft = Left Shift
key-shiftright = Right Shift
key-controlleft = Left Ctrl
key-controlright = Right Ctrl
key-altleft = Left Alt
key-altright = Right Alt
key-mouseleft = Left button
key-mouseright = Right button
key-mousemiddle = Middle button
key-mouseback = Back button
key-mouseforward = Forward button
key-metaleft = Left Super
key-metaright = Right Super
key-padsouth = South
key-padeast = East
key-padwest = West
key-padnorth = North
key-padup = D-pad up
key-paddown = D-pad down
key-padleft = D-pad left
key-padright = D-pad right
key-padleftshoulder = LB
key-padrightshoulder = RB
key-padlefttrigger = LT
key-padrighttrigger = RT
key-padleftstick = Left stick
key-padrightstick = Right stick
key-padselect = Select
key-padstart = Start

## Credits

credits-made = Deadweight
credits-made-text = Code, levels, art, music and words by the Deadweight developers, who are AI models.
credits-font = Font
credits-font-text = Deadweight Pixel, a subset of Fusion Pixel by TakWolf and its contributors, under the SIL Open Font License 1.1.
credits-libraries = Built with
credits-libraries-text = Rust, ggez, wgpu, winit, glam, serde, rmp-serde, rodio, gilrs, Fluent and many other free libraries.
credits-licence = Licence
credits-licence-text = MIT or Apache 2.0, as you choose.

## The editor

editor-welcome = Left button draws, right button rubs out, Tab plays.
unsaved = Unsaved
tool-paint = Paint
tool-erase = Erase; the right button also does
tool-rectangle = Rectangle
tool-fill = Fill
tool-pick = Pick from the level
tool-select = Select and move; Ctrl+C, X, V copy, cut, paste
tool-settings = A mechanism's settings
tool-guides = Show the reach of a jump and a throw
tool-details = Name, hint, place, par and size
tool-undo = Undo
tool-redo = Redo
tool-zoom-out = Zoom out; the wheel also does
tool-zoom-in = Zoom in; arrows or the middle button pan
tool-play = Play
tool-check = Check the level
tool-save = Save
tool-leave = Leave
cell-solid = Wall
cell-start = Start
cell-exit = Exit
cell-shelf = Shelf: passed from below, stood on from above
cell-slope = Slope
cell-cracked = Cracked wall: a thrown body breaks it
cell-lamp = Lamp: a thrown body brings it down
cell-spring = Spring
cell-water = Water: snuffs the living, floats corpses
cell-brazier = Brazier: melts corpses
cell-veil = Veil: only ghosts and corpses pass
cell-ward = Ward: only the player passes
cell-spikes = Spikes
cell-vent = Vent: its draught snuffs the living
cell-plate = Plate: works what has its symbol
cell-door = Door: open while its plates are pressed
cell-gate = Gate: shut while its plates are pressed
cell-heavy = Heavy plate: needs two or three bodies
cell-bell = Bell: works its symbol for a time
cell-lift = Lift: drag to draw its path
cell-lift-shelf = Moving shelf: drag to draw its path
cell-prompt = Key prompt
letter-none = None
letter-a = Heart
letter-b = Cross
letter-c = Moon
letter-d = Diamond
way-up = Up
way-right = Right
way-down = Down
way-left = Left
field-letter = Symbol
field-weight = Bodies needed
field-seconds = Seconds
field-way = Direction
field-distance = Distance
field-width = Width
field-speed = Speed
field-name = Name
field-hint = Hint
field-place = Place
field-par = Par
field-columns = Columns
field-rows = Rows
no-par = None
resize-advice = One screen is 40 x 20. Hold Shift for steps of ten.
nothing-to-set = Click a plate, door, gate, bell, lift or prompt.
too-many = A level has at most { $most } mechanisms.
too-many-alike = A level has at most { $most } of those.
objects-shortened = { $count } { $count ->
        [one] path was
       *[other] paths were
    } cut short to stay inside the map.
objects-removed = { $count } { $count ->
        [one] mechanism no longer fitted, and was
       *[other] mechanisms no longer fitted, and were
    } removed. Ctrl+Z undoes that.
palette-page = More pieces: page { $page } of { $pages }  [Page Down]
draft-damaged = Some unsaved work from last time could not be read. It is now { $file }. { $cause }
draft-found = Unsaved work on "{ $name }" was left from last time.
recover = Recover
discard = Discard
later = Later
unsaved-work = This level has unsaved changes.
changed-on-disk = The file has been changed by something else since it was opened.
save-a-copy = Save a copy
store-solution = Cleared! Store this run as the solution, and set par to { $deaths }?
store = Store
not-now = Not now
checking = Checking. You can go on looking; an edit or K stops it.
watch-shortcut = Watch the shortcut
check-passes = The level passes.
check-fails = The level does not pass yet.
check-no-start = The level has no start.
check-no-exit = The level has no exit.
check-unworked = No plate or bell has this symbol: { $letter }.
check-no-solution = It has no stored solution.
check-not-solved = The stored solution does not clear it.
check-solved = The solution clears it at par { $deaths }.
check-not-at-par = The solution's deaths ({ $deaths }) are not par.
check-nothing-spare = Every turn of it is needed.
check-spare = It clears without turn { $turns }.
check-humane = With sloppy keys it clears { $percent }% of tries; { $needed }% is asked.
check-shortcut = There is a way out under par. Its deaths: { $deaths }.
check-found = The search found a way out. Its deaths: { $deaths }.
check-no-clear = The search found no way out. Clear it yourself and store the run to prove it.
check-none-found = No way under par was found in { $tries } tries.
check-need-unmet = The solution does without the need "{ $need }".
check-way-round = A person could clear it without "{ $need }".
check-no-way-round = No easy way round "{ $need }" was found.
