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
conservatory = Conservatory
gallery = Gallery
laundry = Laundry
ballroom = Ballroom
beacon = Beacon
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
tally-sconces = Sconces { $count }
wants-sconces = A hard level. Sconces still to light in this place: { $count }
hard-levels = { $place }: hard
goal-sconce = Next, if you like: light the sconce in the turn that clears.
fewest-deaths = Fewest deaths
best-time = Best time
edit = Edit
edit-copy = Edit a copy
by-author = { $title }, by { $author }
waiting-for-save = Mend the file and save it, and the level will start.
duplicate = Duplicate
duplicated = The copy is in My levels.
copy-of = { $name } copy
deleted = Deleted. Undo delete brings it back.
undo-delete = Undo delete
brought-back = It is back in My levels.
broken = Cannot be played
no-levels =
    Nothing here yet. Make a level, or put a friend's file in
    { $folder }
make-a-pack = Make a pack
my-pack = My pack
pack-name = What is the pack called?
pack-of = A pack of { $count }
pack-tally = Cleared { $cleared } of { $all }
pack-mistakes = Files in this pack that have a mistake and are left out: { $count }. { $cause }
pack-details = Name and author
pack-details-use = The last words are shown to whoever finishes the pack.
field-ending = Last words
empty-pack = This pack has no levels yet. Add some of your own, put them in order, and export one zip to send.
add-a-level = Add a level
choose-to-add = The pack gets its own copy of the level.
nothing-to-add = My levels has no level to add yet. Make one first.
take-out = Move to My levels
export-zip = Export the zip

## Playing

hud-turn = Turn { $turn }
hud-par = { $deaths } / par { $par }
waiting = Press any key to go on
rewound-to-start = Press { $key } again to go back into the turn before
out-of-turns = That was the last of { $turns } turns. Retry it, or restart.
restarted = Restarted. Take it back: { $key }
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
ready = Time waits for your first move
ready-or-still = Time waits for your first move. To begin standing still: { $key }
ready-again = Play turn { $turn } again. The later turns follow when it ends
fates-changed =
    { $count ->
        [one] Ghost { $turns } now meets
       *[other] Ghosts { $turns } now meet
    } a different end.
hint-more = Tell me the idea
watch-first-life = Watch the first life

## Paused

resume = Resume
retry = Retry turn
restart = Restart level
take-back = Take back
hint = Hint
save-replay = Save replay
leave-level = Leave
timeline = Timeline
remove-ghost = Remove ghost
notebook = Notebook
notebook-empty = Whatever you meet in the house will be kept here.

## The timeline

table-close = Go on
table-sooner = Wait less
table-later = Wait more
table-again = Redo this turn
table-again-here = Redo from line
table-remove = Remove
table-undo = Take back
table-close-is = Back to the present, which is the gold line.
table-wait-is = Changes the highlighted wait of ghost { $turn } by 0.1 s. All that it does later moves too.
table-again-is = You play turn { $turn } again from its start. Later turns are kept.
table-again-here-is = You take over turn { $turn } at the white line. Later turns are kept.
table-changed = The last change made ghost { $turn } die in another place or way. That may be what you want.
table-early = Ghost { $turn } dies at the red cross, before it has done all that you did.
table-lit = A bar shows when its symbol is on. On here: { $what }.
part-start = sets off
table-remove-is = Strikes out turn { $turn } and its ghost.
table-undo-is = Takes back the last change.
table-no-ghosts = Each life that ends gets a lane here, and can be changed.
table-pointer = Drag along the top to look at any moment. Drag a mark or an hourglass to change a ghost.
table-keys = Left, right: time.   Up, down: a ghost.   { $back }, { $on }: its presses and waits.   { $menu }: the buttons below.
table-drag = Ghost { $turn }: { $what }. Drag it to change it.
table-take = Ghost { $turn } { $what }. { $key } or a drag changes it.   { $back }, { $on }: marks.   { $menu }: button row.
table-dragging = Ghost { $turn }: { $what } s. Let go to keep it.
table-moving = Ghost { $turn }: { $what } s. Left and right change it, { $key } keeps it, and { $cancel } gives it up.
part-wait = waits
part-left = walks left
part-right = walks right
part-stop = stops
part-jump = jumps
part-grab = grabs
part-throw = throws
part-drop = puts down
part-death = dies
happens-bell = A bell is struck.
happens-lamp = A lamp is struck.
happens-lamp-landed = A lamp lands.
happens-lift = A lift sets off.
happens-lift-stopped = A lift arrives.
happens-wall = A wall breaks.
happens-ice = Ice melts away.
happens-cord = A cord is lit.
happens-cord-end = A cord burns out.

## Pointing at things

thing-you = You
thing-ghost = Ghost { $turn }, which repeats the keys of turn { $turn }.
thing-corpse = The corpse of turn { $turn }. Stand on it, or pick it up.
thing-astray = Arrow: it has left the path that you took.
thing-handled = Bow: it has been carried, so older ghosts cannot stand on it.
thing-start = The start, where every turn begins
thing-exit = The exit, which only you can take
thing-shelf = Shelf
thing-cracked = Cracked wall
thing-lamp = Lamp
thing-spring = Spring
thing-water = Water
thing-brazier = Brazier
thing-veil = Veil
thing-ward = Ward
thing-spikes = Spikes
thing-lift = Lift
thing-vent = Draught
thing-plate = Plate
thing-door = Door
thing-gate = Gate
thing-heavy = Heavy plate
thing-bell = Bell
thing-ice = Ice
thing-belt = Belt
thing-hatch = Hatch
thing-eye = Eye
thing-cord = Cord
thing-mirror = Mirror
thing-mirrored = Two arrows: a mirror has swapped its left and right.

## Cards

card-go-on = Any key goes on. The notebook, in the pause menu, keeps this card.
card-go-on-touch = Touch to go on. The notebook, in the pause menu, keeps this card.
card-shelf = Shelves
card-shelf-says = You can jump up through a shelf, and then stand on it.
card-spikes = Spikes
card-spikes-says = Spikes snuff out the living, but do nothing to a corpse.
card-ghost = Ghosts
card-ghost-says = Each earlier life comes back as a ghost, does just what you did, and leaves a corpse to stand on.
card-plate = Plates and doors
card-plate-says = A door opens while every plate with its symbol has a body on it, and cannot shut on a body.
card-forward = Fast-forward
card-forward-says = Hold { $key } to hurry time along while you wait for a ghost.
card-par = Par
card-par-says = You may die as often as you like, but par is all the deaths that a room needs, and earns its medal.
card-ride = Riding a ghost
card-ride-says = Stand on a living ghost's head, and it carries you wherever it goes.
card-rewind = Rewind
card-rewind-says = Hold { $key } to go back in time, even from just after a death, and play on from where you let go.
card-grab = Carrying
card-grab-says = Tap { $key } beside a corpse or a ghost to pick it up; you jump less high while you carry it.
card-grab-touch = Tap Hands beside a corpse or a ghost to pick it up; you jump less high while you carry it.
card-throw = Throwing
card-throw-says = While you carry a body, hold { $key } to aim, and let go to throw.
card-throw-touch = While you carry a body, drag from Hands to aim, and let go to throw.
card-lamp = Lamps
card-lamp-says = A thrown body brings a lamp down, to crush whoever is under it and lie there as a heavy block.
card-timeline = The timeline
card-timeline-says = If a ghost is early or late, press { $key } or click its lane, and change its timing without playing it again.
card-timeline-touch = If a ghost is early or late, touch its lane under the room, and change its timing without playing it again.
card-astray = Ghosts astray
card-astray-says = A ghost repeats your keys and not your path, so if you move it, it runs its errand somewhere else.
card-water = Water
card-water-says = Water snuffs out the living, and corpses float in it.
card-cracked = Cracked walls
card-cracked-says = A thrown body breaks a cracked wall, and flies on through.
card-brazier = Braziers
card-brazier-says = A brazier kills the living, and melts a corpse away in a second and a half.
card-lift = Lifts
card-lift-says = A lift runs to and fro by itself or, if it has a symbol, goes to its far end while that is on.
card-gate = Gates
card-gate-says = A gate is a door the other way round: it shuts while its symbol is on.
card-heavy = Heavy plates
card-heavy-says = A heavy plate, or scales, needs as many bodies as it shows, side by side or piled up.
card-veil = Veils
card-veil-says = A veil is a wall to you, but ghosts and corpses pass through it.
card-ward = Wards
card-ward-says = You pass through a ward if your hands are empty, but to ghosts and corpses it is a wall.
card-vent = Draughts
card-vent-says = A draught blows out any flame that it touches, and stops at the first body in its way.
card-bell = Bells
card-bell-says = Any body that comes into a bell strikes it, which keeps its symbol on for a while.
card-spring = Springs
card-spring-says = A spring throws up any body that comes on to it, and a corpse bounces there for ever.
card-ice = Ice
card-ice-says = Ice melts half a second after a living flame touches it, but a corpse only slides on it.
card-belt = Belts
card-belt-says = A belt carries whatever stands on it, living or dead, at half the speed of a run.
card-hatch = Hatches
card-hatch-says = Whatever goes into a hatch comes out of the other with its number, as fast as it went in.
card-eye = Eyes
card-eye-says = An eye keeps its symbol on while it sees a living flame, and cannot see past a corpse.
card-cord = Cords
card-cord-says = A living flame lights a cord, and its spark runs on to turn the symbol on for good, unless a corpse lies on it.
card-sconce = Sconces
card-sconce-says = Any living flame can light a sconce, in the turn when you reach the exit. You need not, but sconces open the hard levels.
card-mirror = Mirrors
card-mirror-says = You walk past a mirror, but a ghost that meets one has its left and right swapped.

## Results

cleared = Cleared
at-par = Cleared at par
under-par = Under par!
deaths = Deaths { $deaths }
deaths-and-par = Deaths { $deaths } (par { $par })
time = Total time { $time }
score = Score { $score }
new-best = New best
no-best = A borrowed run earns no best.
next-level = Next level
light-the-lamp = Light the lamp
to-the-end = The end
pack-ending = That was the last of { $pack }.
    You have cleared { $levels } of { $all }. Deaths in all, at your best: { $deaths }.
race = Race
share = Share
race-or-share = Race or share
race-it = Race this run
lay-over = Lay another over it
choose-rival = The run that you choose goes beside this one as an outline, and touches nothing.
choose-rival-uncleared = Choose a friend's run to go beside this one. Yours and the author's come once you have cleared the level.
run-figures = { $name }: deaths { $deaths }, time { $time }
your-best-time = Your best time
your-fewest-deaths = Your fewest deaths
authors-solution = The author's solution
the-author = The author
someone = Someone
no-rival = None
rival-turn = { $name }: turn { $turn }
rival-done = { $name }: out at { $time }
rival-unfinished = { $name } never reached the exit.
race-won = { $seconds } s ahead of { $name }. Deaths: { $deaths } to { $theirs }.
race-lost = { $seconds } s behind { $name }. Deaths: { $deaths } to { $theirs }.
race-tied = A dead heat with { $name }. Deaths: { $deaths } to { $theirs }.
play-again = Play again
watch = Watch
ending =
    At your best, { $levels } of these rooms took { $deaths } { $deaths ->
        [one] death
       *[other] deaths
    } in all.
    Thank you for playing.
goal-own = Next: clear it with a run of your own.
goal-par =
    Next: clear it at par, which is { $par } { $par ->
        [one] death
       *[other] deaths
    }.
goal-time = Next, if you like: beat your time of { $time }.
goal-authors-time = Next, if you like: beat the author's time of { $time }.
authors-time = Author { $time }
trial = Time trial
trial-start = Start
trial-best = Best
trial-last = Last try
trial-rule = Play them all in a row. In each level the clock runs from your first move to the exit, and stops only for the pause menu.
trial-locked = Clear all of these levels to play them against the clock.

## Replays

slot = Slot { $number }
last = Last
sent = Sent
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
mode-edited = Edited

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
backdrop = Backdrop brightness
large-text = Larger text
cards = Cards and scenes
language-means = The language of the menus, level names and hints.
name-is-means = It goes on the replays that you save, and nowhere else.
controls-means = Choose the keys and gamepad buttons.
fullscreen-means = Fills the whole screen. F11 does this too.
scale-means = How large the window is.
music-volume-means = How loud the music is.
effects-volume-means = How loud everything else is.
ghost-opacity-means = How solid living ghosts look.
backdrop-means = Dims the scenery, so that walls and mechanisms stand out.
large-text-means = Shows hints, cards, questions and messages at twice the size.
cards-means = Shows a card when you first meet each thing, and a scene as each place begins.
shake-means = Jolts the picture when something heavy happens.
flashing-means = When it is off, lights are steady and a death does not flash.
game-speed-means = Slows time for you. The rules stay the same, and your replays say that you used it.
freeze-while-aiming-means = Stops time while you aim a throw. Your replays say that you used it.

## Files and data

open-a-file = Open a file
not-replaced = Choose another name. This is another kind of file, so it is left as it is: { $file }
no-dialog = No file dialog came up. Install xdg-desktop-portal or zenity, or drop the file on the window.
code-use = A code is one line of text, to paste into a chat.
copy-level-code = Copy level's code
copy-run-code = Copy run's code
paste-a-code = Paste a code
share-failed = Could not share it. { $cause }
no-clipboard = The clipboard has no text, or the game may not use it.
copied = Copied, in { $count } letters. A friend pastes it on any menu of the game.
no-levels-browser = Nothing here yet. Make a level, paste a friend's code, or open their file from the title screen.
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
control-remove_ghost = Remove the newest ghost
control-timeline = Timeline
control-inspect = Name the next thing
key-enter = Enter

## Credits

credits-made = Deadweight
credits-made-text = Code, levels, art, music and words by the Deadweight developers, who are AI models.
credits-translations = Translations
credits-translations-text = All are written by AI models, and no native speaker has read them. The manual says how to correct one.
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
tool-details = Name, hints, author, place, music, par and size
tool-undo = Undo
tool-redo = Redo
tool-zoom-out = Zoom out; the wheel also does
tool-zoom-in = Zoom in; arrows or the middle button pan
tool-play = Play
tool-check = Check the level
tool-save = Save
tool-leave = Leave
tool-more = Save as, share, solve and more
cell-sign = Sign: its text shows to a player who is near
cell-scenery = Scenery: only to look at
cell-cat = The keeper's cat: only to find
sign-says = What does the sign say?
scenery-floor = On the floor
scenery-ceiling = From the ceiling
scenery-wall = On the wall
field-look = Which one
field-author = Author
field-music = Music
own-music = The place's own
field-left = Columns, at the left
field-right = Columns, at the right
field-top = Rows, at the top
field-bottom = Rows, at the bottom
paste-failed = That is not part of a map. { $cause }
save-as = Save as
new-name = The name of the new level:
renamed = It was called "{ $name }". Keep that level, and save this as a new one?
save-as-new = Save as new
rename = Replace the old one
reload = Reload
reloaded-in-editor = Reloaded. Ctrl+Z brings your changes back.
solve = Solve
solved = The solver found a way out with { $deaths } { $deaths ->
        [one] death
       *[other] deaths
    }. With sloppy keys it clears { $percent }% of tries. Store it as the solution, and set par?
store-and-watch = Store and watch
store-worse = Cleared, with deaths { $deaths } in { $time }. The stored solution is better: deaths { $best } in { $besttime }. Replace it anyway?
load-solution = Load the solution
solution-broken = The stored solution no longer clears this level.
solution-mended = The stored solution clears it now.
overview = Overview on, off
tiled-kit = Files for Tiled
watch-failure = Watch it fail
check-brittle = The brittle press is "{ $press }" at { $time } in turn { $turn }: it fails if { $slip }.
slip-early = it is { $count }/60 s early
slip-late = it is { $count }/60 s late
slip-aim = its aim is off by { $count }°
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
cell-ice = Ice: a living flame melts it
cell-mirror = Mirror: swaps a ghost's left and right
cell-belt = Belt: lay it on a floor
cell-hatch = Hatch: leads to the next with its number
cell-eye = Eye: works its symbol while it sees a flame
cell-cord = Cord: drag from its wick to its end
cell-sconce = Sconce: a wall candle to light, for a second puzzle
eye-up = Looks up
eye-right = Looks right
eye-down = Looks down
eye-left = Looks left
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
no-par = None
resize-advice = One screen is 40 x 20. Hold Shift for steps of ten.
nothing-to-set = Click something that has a symbol, a path or text.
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
check-unworked = Nothing switches this symbol on: { $letter }.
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
field-idea = Idea

## The story

go-on = Any key goes on, and Esc skips.
go-on-touch = Touch to go on.
scene-cellar-1 =
    The keeper is out in the storm, and her house is dark.
    She has nothing to steer by.
scene-cellar-2 =
    Down in the cellar, one stub of candle is still alight.
scene-kitchen-1 =
    At the top of the steps it looks back,
    and finds that it has not come alone.
scene-library-1 =
    Her supper is on the table, stone cold.
    The candle climbs on.
scene-chapel-1 =
    Her log lies open at the last line:
    "Gone to a wreck. Back before the lamp is needed."
scene-belfry-1 =
    Every other candle has burnt down, waiting.
    But overhead there hangs a bell.
scene-conservatory-1 =
    They ring it until the clouds break,
    and they cheer the sunrise.
scene-conservatory-2 =
    But the sun is going down.
    A bell says that land is near. Only a light says where.
scene-gallery-1 =
    Where it has passed, the frost lets go.
    Small as it is, it is warm.
scene-laundry-1 =
    Seven keepers watch it go by.
    Not one of them ever let the light go out.
scene-ballroom-1 =
    Through the steam it sees the boat, and the rocks,
    and how little lies between.
scene-beacon-1 =
    The mirror shows how little wax is left.
    It also shows how many have come.
scene-end-1 =
    Not one of them can reach the wick.
    All of them can.
scene-end-2 =
    The light reaches across the water,
    and a small boat turns for home.
scene-end-3 =
    In the morning she gathers every drop of wax,
    and makes one candle of it.

## Feats

feats = Feats
feats-rule = A feat counts in the turn that clears a level of the house.
feat-done = A feat: { $feat }
feat-plus-one = Plus One
feat-plus-one-how = Reach the exit with a body in your arms.
feat-threshold = Over the Threshold
feat-threshold-how = Reach the exit while standing on a head.
feat-all-alight = All Alight
feat-all-alight-how = Reach the exit with five ghosts or more, and every one still alive.
feat-full-house = Full House
feat-full-house-how = Reach the exit after twenty-five deaths.
feat-tower = Tower of Ten
feat-tower-how = Have ten bodies stand in one pile.
feat-five-hands = Pass the Parcel
feat-five-hands-how = Have one body held by five pairs of hands.
feat-catch = Safe Hands
feat-catch-how = Have a thrown body caught in the air.
feat-juggler = Juggler
feat-juggler-how = Have bodies picked up twenty times.
feat-mime = Mime
feat-mime-how = Have hands close on nothing twenty times.
feat-fidget = Fidget
feat-fidget-how = Jump a hundred times between you.
feat-long-wick = Long Wick
feat-long-wick-how = Stay alight for five minutes.
feat-three-ends = Three Bad Ends
feat-three-ends-how = Have ghosts die in three different ways.
feat-pressed = Pressed Flowers
feat-pressed-how = Have three ghosts crushed.
feat-regatta = Regatta
feat-regatta-how = Have six ghosts go into the water.
feat-fondue = Fondue
feat-fondue-how = Have five corpses melt away.
feat-pincushion = Pincushion
feat-pincushion-how = Have bodies stick on a wall's spikes four times.
feat-peal = Twelve O'Clock
feat-peal-how = Have bells struck twelve times.
feat-bedsprings = Bedsprings
feat-bedsprings-how = Have springs fire thirty times.
feat-second-thoughts = Second Thoughts
feat-second-thoughts-how = Have mirrors turn ghosts round twelve times.
feat-spin-cycle = Tumble Dry
feat-spin-cycle-how = Send bodies through hatches thirty times.
secret = A secret
feat-cat-kitchen = The Warmest Place
feat-cat-kitchen-riddle = Someone else lives here. She is asleep in the kitchen.
feat-cat-kitchen-how = From the log: "A cat came ashore on a hatch cover. She is not staying."
feat-cat-chapel = The Congregation
feat-cat-chapel-riddle = One of the faithful has dozed off in the chapel.
feat-cat-chapel-how = From the log: "I light a candle for each boat that is out. The cat keeps count."
feat-cat-gallery = The Critic
feat-cat-gallery-riddle = Two eyes in the gallery are shut, and see nothing.
feat-cat-gallery-how = From the log: "They want my portrait for the wall. Not without the cat."
feat-cat-beacon = The Lookout
feat-cat-beacon-riddle = At the very top, someone has been waiting up.
feat-cat-beacon-how = From the log: "I left one stub burning in the cellar. She does not like the dark."
