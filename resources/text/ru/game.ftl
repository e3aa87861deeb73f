## Everywhere

back = Назад
cancel = Отмена
done = Готово
save = Сохранить
on = Да
off = Нет
untitled = Без названия
no-name = (нет)
cellar = Погреб
kitchen = Кухня
library = Библиотека
chapel = Часовня
belfry = Звонница
conservatory = Оранжерея
gallery = Галерея
laundry = Прачечная
ballroom = Бальный зал
beacon = Маяк
saved-as = Сохранено: { $file }
save-failed = Не удалось сохранить. { $cause }
save-is-due = Пока не сохранено, игра попробует ещё. { $cause }
saved-at-last = Теперь всё сохранено.
quit-unsaved =
    Не сохранено файлов: { $count }. Если выйти, эти данные пропадут.
    { $cause }
try-again = Ещё раз
quit-anyway = Всё же выйти
working = Минутку
job-failed = В самой игре случился сбой, и эта работа прервана. { $cause }
open-failed = Не удалось открыть. { $cause }
settings-error = В настройках есть строка с ошибкой, она пропущена. { $cause }
settings-damaged = Файл настроек повреждён. Теперь это { $file }, а настройки сброшены.
control-unbound = У действия «{ $control }» нет клавиши: обычная занята другим. Назначь её в настройках.
progress-damaged = Файл прогресса повреждён. Теперь это { $file }, а рекорды восстановлены по записям.
progress-newer = Файл прогресса создан более новой версией игры, поэтому оставлен как есть.
stats-frame = Кадр { $time } мс
stats-tick = Такт { $time } мкс   Тел { $bodies }

## Title

tagline = Помирай - и придёт подмога.
play = Играть
my-levels = Мои уровни
make-a-level = Создать уровень
crowd = Толпа
replays = Записи
options = Настройки
credits = Авторы
quit = Выйти

## Choosing a level

the-house = Дом
locked = Пройди соседний уровень, чтобы открыть этот.
not-cleared = Ещё не пройден
par = Норма { $par }
bests = Минимум смертей { $deaths }     Лучшее время { $time }
tally = Пройдено { $cleared } из { $all }     В норме { $par }
tally-sconces = Лампады { $count }
wants-sconces = Трудный уровень. Осталось зажечь здесь лампад: { $count }
hard-levels = { $place }: трудные
goal-sconce = Дальше, если хочешь: зажги лампаду в победном ходу.
fewest-deaths = Меньше смертей
best-time = Лучшее время
edit = Править
edit-copy = Править копию
by-author = { $title }, автор: { $author }
waiting-for-save = Исправь и сохрани файл, и уровень начнётся.
duplicate = Копировать
duplicated = Копия лежит в «Моих уровнях».
copy-of = { $name }, копия
deleted = Удалено. Нажми «Вернуть», если передумаешь.
undo-delete = Вернуть
brought-back = Он снова в «Моих уровнях».
broken = Нельзя сыграть
no-levels =
    Пока пусто. Создай уровень или положи файл друга в
    { $folder }
make-a-pack = Создать набор
my-pack = Мой набор
pack-name = Как назвать набор?
pack-of = Уровней: { $count }
pack-tally = Пройдено { $cleared } из { $all }
pack-mistakes = В наборе пропущено файлов с ошибками: { $count }. { $cause }
pack-details = Имя и автор
pack-details-use = Эпилог увидит тот, кто пройдёт весь набор.
field-ending = Эпилог
empty-pack = В наборе пока нет уровней. Добавь свои, расставь по порядку и отправь одним zip-файлом.
add-a-level = Добавить
choose-to-add = В набор попадёт копия уровня.
nothing-to-add = В «Моих уровнях» пока пусто. Сначала создай уровень.
take-out = В «Мои уровни»
export-zip = Экспорт в zip

## Playing

hud-turn = Ход { $turn }
hud-par = { $deaths } / норма { $par }
waiting = Нажми любую клавишу
rewound-to-start = Нажми { $key } ещё раз, чтобы вернуться в прошлый ход
out-of-turns = Это был последний ход из { $turns }. Переиграй его или начни заново.
restarted = Всё заново. Отменить: { $key }
struck-out = Ход { $turn } вычеркнут. Отменить: { $key }
nothing-to-take-back = Отменять нечего.
reloaded = Уровень обновлён.
playing-again = Ходы повторяются
unfinished-offer =
    Здесь остался неоконченный забег.
    Смертей { $deaths }     Время { $time }
carry-on = Продолжить
start-afresh = Заново
no-hint = У этого уровня нет подсказки.
watch-solution = Смотреть решение
prompt-walk = идти
prompt-jump = прыгать
prompt-die = умереть здесь
prompt-grab = поднять
prompt-throw = зажми, целься, отпусти
prompt-drop = положить
prompt-retry = переиграть ход
prompt-rewind = зажми: отмотать
prompt-forward = зажми: ускорить
prompt-restart = заново
prompt-hint = подсказка
ready = Время ждёт твоего первого шага
ready-or-still = Время ждёт твоего первого шага. Начать, стоя на месте: { $key }
ready-again = Переиграй ход { $turn }. Следующие ходы пойдут за ним
fates-changed =
    { $count ->
        [1] Призрака { $turns }
       *[other] Призраков { $turns }
    } теперь ждёт иной конец.
hint-more = Открыть замысел
watch-first-life = Смотреть первый ход

## Paused

resume = Продолжить
retry = Переиграть ход
restart = Начать заново
take-back = Отменить
hint = Подсказка
save-replay = Сохранить
leave-level = Уйти
timeline = Хроника
remove-ghost = Убрать призрака
notebook = Блокнот
notebook-empty = Здесь будет всё, что встретится тебе в доме.

## The timeline

table-close = Дальше
table-sooner = Ждать меньше
table-later = Ждать дольше
table-again = Ход заново
table-again-here = С белой черты
table-remove = Убрать
table-undo = Отменить
table-close-is = Назад в настоящее, к золотой черте.
table-wait-is = Меняет выделенное ожидание призрака { $turn } на 0,1 с. Всё, что позже, тоже сдвинется.
table-again-is = Ты играешь ход { $turn } с начала. Следующие ходы останутся.
table-again-here-is = Ты продолжаешь ход { $turn } с белой черты. Следующие ходы останутся.
table-changed = После правки призрак { $turn } гибнет иначе или в другом месте. Может, так и надо.
table-early = Призрак { $turn } гибнет у красного крестика, не успев повторить за тобой всё.
table-lit = Полоса показывает, когда её знак горит. Сейчас горят: { $what }.
part-start = стартует
table-remove-is = Вычёркивает ход { $turn } и его призрака.
table-undo-is = Отменяет последнюю правку.
table-no-ghosts = Каждая прожитая жизнь получит здесь дорожку, которую можно править.
table-pointer = Тяни по шкале, чтобы увидеть любой миг. Тяни метку или часы, чтобы править призрака.
table-keys = Вбок: время.   Вверх, вниз: призрак.   { $back }, { $on }: нажатия и ожидания.   { $menu }: кнопки.
table-drag = Призрак { $turn } { $what }. Тяни, чтобы изменить.
table-take = Призрак { $turn } { $what }. Тяни или жми { $key }.   { $back }, { $on }: метки.   { $menu }: кнопки.
table-dragging = Призрак { $turn }: { $what } с. Отпусти, чтобы принять.
table-moving = Призрак { $turn }: { $what } с. Влево, вправо: менять. { $key }: принять. { $cancel }: отмена.
part-wait = ждёт
part-left = идёт влево
part-right = идёт вправо
part-stop = замирает
part-jump = прыгает
part-grab = хватает
part-throw = бросает
part-drop = кладёт
part-death = умирает
happens-bell = Бьёт колокол.
happens-lamp = Люстра сбита.
happens-lamp-landed = Люстра упала.
happens-lift = Лифт тронулся.
happens-lift-stopped = Лифт прибыл.
happens-wall = Стена пробита.
happens-ice = Лёд растаял.
happens-cord = Шнур зажжён.
happens-cord-end = Шнур догорел.

## Pointing at things

thing-you = Ты
thing-ghost = Призрак { $turn }: повторяет нажатия хода { $turn }.
thing-corpse = Труп из хода { $turn }. Встань на него или подними.
thing-astray = Стрелка: он сбился с твоего пути.
thing-handled = Бантик: его носили, и старшим призракам на него не встать.
thing-start = Старт: здесь начинается каждый ход
thing-exit = Выход: он только для тебя
thing-shelf = Полка
thing-cracked = Ветхая стена
thing-lamp = Люстра
thing-spring = Пружина
thing-water = Вода
thing-brazier = Жаровня
thing-veil = Завеса
thing-ward = Оберег
thing-spikes = Шипы
thing-lift = Лифт
thing-vent = Сквозняк
thing-plate = Плита
thing-door = Дверь
thing-gate = Решётка
thing-heavy = Весы
thing-bell = Колокол
thing-ice = Лёд
thing-belt = Лента
thing-hatch = Люк
thing-eye = Глаз
thing-cord = Шнур
thing-mirror = Зеркало
thing-mirrored = Две стрелки: зеркало поменяло ему лево и право.

## Cards

card-go-on = Нажми любую клавишу. Карточка останется в блокноте, в меню паузы.
card-go-on-touch = Коснись экрана. Карточка останется в блокноте, в меню паузы.
card-shelf = Полки
card-shelf-says = Сквозь полку можно прыгнуть снизу и встать на неё.
card-spikes = Шипы
card-spikes-says = Шипы гасят живых, а трупу они нипочём.
card-ghost = Призраки
card-ghost-says = Каждая прошлая жизнь вернётся призраком, повторит всё за тобой и оставит труп, на который можно встать.
card-plate = Плиты и двери
card-plate-says = Дверь открыта, пока на каждой плите с её знаком есть тело. Тело в проёме не даёт ей закрыться.
card-forward = Ускорение
card-forward-says = Держи { $key }, чтобы поторопить время, пока ждёшь призрака.
card-par = Норма
card-par-says = Умирай сколько хочешь, но норма - это сколько смертей нужно на самом деле. За неё дают медаль.
card-ride = Верхом на призраке
card-ride-says = Встань на голову живому призраку, и он повезёт тебя с собой.
card-rewind = Перемотка
card-rewind-says = Держи { $key }, чтобы отмотать время, даже сразу после смерти. Отпусти и играй с этого места.
card-grab = Ноша
card-grab-says = Нажми { $key } рядом с трупом или призраком, чтобы поднять его. С ношей ты прыгаешь ниже.
card-grab-touch = Нажми «Руки» рядом с трупом или призраком, чтобы поднять его. С ношей ты прыгаешь ниже.
card-throw = Бросок
card-throw-says = Когда несёшь тело, держи { $key }, чтобы целиться, и отпусти, чтобы бросить.
card-throw-touch = Когда несёшь тело, тяни от кнопки «Руки», чтобы целиться, и отпусти, чтобы бросить.
card-lamp = Люстры
card-lamp-says = Брошенное тело сбивает люстру. Она давит всех, кто под ней, и остаётся лежать тяжёлым блоком.
card-timeline = Хроника
card-timeline-says = Призрак спешит или опаздывает? Нажми { $key } или щёлкни его дорожку и поправь время, не переигрывая ход.
card-timeline-touch = Призрак спешит или опаздывает? Коснись его дорожки внизу и поправь время, не переигрывая ход.
card-astray = Призрак сбился с пути
card-astray-says = Призрак повторяет твои нажатия, а не путь. Перенеси его, и он займётся тем же в другом месте.
card-water = Вода
card-water-says = Вода гасит живых, а трупы в ней плавают.
card-cracked = Ветхие стены
card-cracked-says = Брошенное тело пробивает ветхую стену и летит дальше.
card-brazier = Жаровни
card-brazier-says = Жаровня губит живых, а труп растапливает за полторы секунды.
card-lift = Лифты
card-lift-says = Лифт сам ходит туда и обратно, а лифт со знаком едет в дальний конец, пока знак горит.
card-gate = Решётки
card-gate-says = Решётка - это дверь наоборот: она закрыта, пока её знак горит.
card-heavy = Весы
card-heavy-says = Весам нужно столько тел, сколько на них показано: рядом или стопкой.
card-veil = Завесы
card-veil-says = Для тебя завеса - стена, а призраки и трупы проходят насквозь.
card-ward = Обереги
card-ward-says = С пустыми руками ты пройдёшь сквозь оберег, а для призраков и трупов это стена.
card-vent = Сквозняки
card-vent-says = Сквозняк задувает любой огонёк, но дует лишь до первого тела на пути.
card-bell = Колокола
card-bell-says = Любое тело, задев колокол, звонит в него, и его знак на время загорается.
card-spring = Пружины
card-spring-says = Пружина подбрасывает любое тело, а труп скачет на ней вечно.
card-ice = Лёд
card-ice-says = От живого огонька лёд тает за полсекунды, а труп по нему только скользит.
card-belt = Ленты
card-belt-says = Лента везёт и живых, и мёртвых, вдвое медленнее бега.
card-hatch = Люки
card-hatch-says = Что попало в люк, вылетит с той же скоростью из другого люка с тем же номером.
card-eye = Глаза
card-eye-says = Знак глаза горит, пока глаз видит живой огонёк. Сквозь труп он не видит.
card-cord = Шнуры
card-cord-says = Живой огонёк поджигает шнур, и искра бежит зажечь знак насовсем. Труп на шнуре её задержит.
card-sconce = Лампады
card-sconce-says = Любой живой огонёк может зажечь лампаду в победном ходу. Это по желанию, но лампады открывают трудные уровни.
card-mirror = Зеркала
card-mirror-says = Ты просто идёшь мимо зеркала, а у призрака в нём меняются лево и право.

## Results

cleared = Пройдено
at-par = Пройдено в норму
under-par = Лучше нормы!
deaths = Смертей { $deaths }
deaths-and-par = Смертей { $deaths } (норма { $par })
time = Общее время { $time }
score = Очки { $score }
new-best = Новый рекорд
no-best = Чужой забег в рекорды не идёт.
next-level = Дальше
light-the-lamp = Зажечь маяк
to-the-end = Финал
pack-ending = Набор «{ $pack }» окончен.
    Пройдено { $levels } из { $all }. Всего смертей в лучших забегах: { $deaths }.
race = Гонка
share = Поделиться
race-or-share = Гонка и обмен
race-it = Наперегонки
lay-over = Наложить другой
choose-rival = Выбранный забег пойдёт рядом контуром и ничего не заденет.
choose-rival-uncleared = Выбери в соперники забег друга. Твои и авторский появятся, когда пройдёшь уровень.
run-figures = { $name }: смертей { $deaths }, время { $time }
your-best-time = Твоё лучшее время
your-fewest-deaths = Твой минимум смертей
authors-solution = Решение автора
the-author = Автор
someone = Некто
no-rival = Никого
rival-turn = { $name }: ход { $turn }
rival-done = { $name }: финиш { $time }
rival-unfinished = { $name }: до выхода дело не дошло.
race-won = { $name } позади на { $seconds } с. Смерти: { $deaths } против { $theirs }.
race-lost = { $name } впереди на { $seconds } с. Смерти: { $deaths } против { $theirs }.
race-tied = Ты и { $name }: ничья. Смерти: { $deaths } против { $theirs }.
play-again = Ещё раз
watch = Смотреть
ending =
    Пройдено комнат: { $levels }. Смертей в лучших забегах: { $deaths }.
    Спасибо за игру.
goal-own = Дальше: пройди уровень своими силами.
goal-par = Дальше: уложись в норму смертей ({ $par }).
goal-time = Дальше, если хочешь: побей своё время, { $time }.
goal-authors-time = Дальше, если хочешь: побей время автора, { $time }.
authors-time = Автор { $time }
trial = На время
trial-start = Старт
trial-best = Рекорд
trial-last = Прошлый раз
trial-rule = Пройди их все подряд. На каждом уровне часы идут от первого шага до выхода и стоят только в меню паузы.
trial-locked = Пройди все эти уровни, чтобы сыграть их на время.

## Replays

slot = Слот { $number }
last = Авто
sent = Друг
last-run = Твой прошлый забег
empty-slot = Пусто
damaged = Повреждён
unfinished = Не окончен
choose-slot = Выбери запись, чтобы посмотреть или удалить.
choose-slot-to-save = Выбери слот для этого забега.
save-here = Записать
saved-in = Сохранено: { $slot }
overwrite = Заменить
overwrite-slot = { $slot }: здесь уже есть запись. Заменить?
delete = Удалить
delete-slot = { $slot }: удалить запись насовсем?
rewinds = Перемоток { $count }
mode-plain = Без помощи
mode-slowed = Замедление
mode-frozen = Стоп-прицел
mode-borrowed = Чужой
frame-rate = Кадров в секунду { $rate }
versions = Игра { $game }, формат { $format }
mode-edited = Правки

## The viewer

previous-turn = Прошлый ход  [Page Up]
next-turn = Следующий ход  [Page Down]
tick-back = На такт назад  [,]
tick-on = На такт вперёд  [.]
play-or-pause = Пуск или пауза  [Пробел]
slower = Медленнее  [-]
faster = Быстрее  [=]
turn-of = Ход { $turn }/{ $turns }
take-over = Доиграть
more = Ещё
replay-ended = Конец записи
replace-unfinished = На этом уровне есть неоконченный забег. Если доигрывать запись, она его заменит.
save-gif = Сохранить GIF
stop-gif = Остановить GIF
saving-gif = Пишется GIF
play-level = Сыграть уровень
keep-level = В «Мои уровни»

## Options

language = Язык
language-system = Как в системе
name-is = Имя: { $name }
your-name = Твоё имя
name-use = Оно попадёт только в твои записи. Можно оставить пустым.
rub-out = Стереть
controls = Управление
fullscreen = Полный экран
scale = Масштаб окна
scale-auto = Авто
music-volume = Музыка
effects-volume = Звуки
ghost-opacity = Плотность призраков
shake = Тряска экрана
flashing = Вспышки и мерцание
game-speed = Помощь: скорость игры
freeze-while-aiming = Помощь: стоп-прицел
backdrop = Яркость фона
large-text = Крупный текст
cards = Карточки и сцены
language-means = Язык меню, названий уровней и подсказок.
name-is-means = Оно попадёт только в твои записи.
controls-means = Выбери клавиши и кнопки геймпада.
fullscreen-means = Игра на весь экран. То же делает F11.
scale-means = Размер окна.
music-volume-means = Громкость музыки.
effects-volume-means = Громкость всего остального.
ghost-opacity-means = Насколько плотными выглядят живые призраки.
backdrop-means = Приглушает фон, чтобы стены и механизмы были заметнее.
large-text-means = Подсказки, карточки, вопросы и сообщения вдвое крупнее.
cards-means = Карточка при первой встрече с новым и сцена в начале каждого места.
shake-means = Картинка вздрагивает от тяжёлых ударов.
flashing-means = Если выключить, свет горит ровно, а смерть обходится без вспышки.
game-speed-means = Замедляет время. Правила те же, а в записях будет пометка.
freeze-while-aiming-means = Останавливает время, пока ты целишься. В записях будет пометка.

## Files and data

open-a-file = Открыть файл
not-replaced = Выбери другое имя. Это файл другого типа, он не изменён: { $file }
no-dialog = Выбор файла не открылся. Установи xdg-desktop-portal или zenity либо перетащи файл в окно.
code-use = Код - это строка текста, которую можно вставить в чат.
copy-level-code = Взять код уровня
copy-run-code = Взять код забега
paste-a-code = Вставить код
share-failed = Не удалось поделиться. { $cause }
no-clipboard = В буфере обмена нет текста, или игре он недоступен.
copied = Скопировано, символов: { $count }. Друг может вставить код в любом меню игры.
no-levels-browser = Пока пусто. Создай уровень, вставь код друга или открой его файл из главного меню.
my-data = Мои данные
data-in-folder = Твой прогресс, записи, уровни и настройки лежат в { $folder }
data-in-browser = Твой прогресс, записи, уровни и настройки хранит браузер. Если очистить его данные, они пропадут.
data-use = Экспорт сохраняет всё в один файл. Импорт добавляет такой файл к твоим данным, ничего не стирая.
export = Экспорт
import = Импорт
import-offer = Файлов в этом экспорте: { $count }. Добавить к твоим данным? Ничего не пропадёт.
imported = Готово. Новых файлов: { $count }.
loading = Загрузка
load-failed = Часть игры не загрузилась. Проверь связь, игра попробует ещё. { $cause }

## Controls

keyboard-and-mouse = Клавиатура и мышь
gamepad = Геймпад
reset-controls = Сбросить всё
press-a-key = «{ $control }»: нажми клавишу или кнопку мыши либо жди { $seconds }
press-a-button = «{ $control }»: нажми кнопку геймпада либо жди { $seconds }
binding-taken = Она была занята, поэтому «{ $control }» тоже изменилось.
binding-needed = У действия «{ $control }» другой нет. Сначала назначь ему замену.
touch-jump = Прыг
touch-grab = Руки
touch-drop = Снять
touch-die = Задуть
waiting-touch = Коснись любой кнопки
control-left = Идти влево
control-right = Идти вправо
control-jump = Прыгать
control-die = Умереть на месте
control-grab = Взять, целиться, бросить
control-drop = Снять прицел, положить
control-aim_up = Прицел выше
control-aim_down = Прицел ниже
control-retry = Переиграть ход
control-rewind = Перемотка
control-forward = Ускорение
control-restart = Начать заново
control-take_back = Отменить
control-hint = Подсказка
control-pause = Пауза
key-none = меню паузы
key-space = Пробел
key-escape = Esc
key-backspace = Backspace
key-arrowleft = Влево
key-arrowright = Вправо
key-arrowup = Вверх
key-arrowdown = Вниз
key-shiftleft = Левый Shift
key-shiftright = Правый Shift
key-controlleft = Левый Ctrl
key-controlright = Правый Ctrl
key-altleft = Левый Alt
key-altright = Правый Alt
key-mouseleft = ЛКМ
key-mouseright = ПКМ
key-mousemiddle = Колёсико
key-mouseback = Мышь: назад
key-mouseforward = Мышь: вперёд
key-metaleft = Левый Super
key-metaright = Правый Super
key-padsouth = Нижняя
key-padeast = Правая
key-padwest = Левая
key-padnorth = Верхняя
key-padup = D-pad вверх
key-paddown = D-pad вниз
key-padleft = D-pad влево
key-padright = D-pad вправо
key-padleftshoulder = LB
key-padrightshoulder = RB
key-padlefttrigger = LT
key-padrighttrigger = RT
key-padleftstick = Левый стик
key-padrightstick = Правый стик
key-padselect = Select
key-padstart = Start
control-remove_ghost = Убрать нового призрака
control-timeline = Хроника
control-inspect = Назвать предмет
key-enter = Enter

## Credits

credits-made = Deadweight
credits-made-text = Код, уровни, графика, музыка и тексты созданы разработчиками Deadweight. Все они - модели ИИ.
credits-translations = Переводы
credits-translations-text = Все написаны моделями ИИ, носители языка их не читали. Как внести правку, сказано в руководстве.
credits-font = Шрифт
credits-font-text = Deadweight Pixel, часть шрифта Fusion Pixel от TakWolf и соавторов, по лицензии SIL Open Font License 1.1.
credits-libraries = Сделано на
credits-libraries-text = Rust, ggez, wgpu, winit, glam, serde, rmp-serde, rodio, gilrs, Fluent и многих других свободных библиотеках.
credits-licence = Лицензия
credits-licence-text = MIT или Apache 2.0, на твой выбор.

## The editor

editor-welcome = ЛКМ рисует, ПКМ стирает, Tab запускает игру.
unsaved = Изменён
tool-paint = Кисть
tool-erase = Ластик; или правая кнопка
tool-rectangle = Прямоугольник
tool-fill = Заливка
tool-pick = Пипетка
tool-select = Выделить и двигать; Ctrl+C, X, V тоже работают
tool-settings = Настройки механизма
tool-guides = Показать дальность прыжка и броска
tool-details = Имя, подсказки, автор, место, музыка, норма, размер
tool-undo = Отменить
tool-redo = Повторить
tool-zoom-out = Отдалить; или колёсико
tool-zoom-in = Приблизить; сдвиг стрелками или средней кнопкой
tool-play = Играть
tool-check = Проверить уровень
tool-save = Сохранить
tool-leave = Уйти
tool-more = Сохранить как, поделиться, решить и прочее
cell-sign = Табличка: текст виден, если подойти
cell-scenery = Декор: только для красоты
cell-cat = Кошка смотрительницы: её просто ищут
sign-says = Что написано на табличке?
scenery-floor = На полу
scenery-ceiling = На потолке
scenery-wall = На стене
field-look = Вид
field-author = Автор
field-music = Музыка
own-music = Как у места
field-left = Столбцы слева
field-right = Столбцы справа
field-top = Строки сверху
field-bottom = Строки снизу
paste-failed = Это не часть карты. { $cause }
save-as = Сохранить как
new-name = Имя нового уровня:
renamed = Уровень назывался «{ $name }». Оставить его, а этот сохранить как новый?
save-as-new = Как новый
rename = Заменить старый
reload = Перечитать
reloaded-in-editor = Файл перечитан. Ctrl+Z вернёт твои правки.
solve = Решить
solved = Решатель нашёл выход, смертей: { $deaths }. При неточных нажатиях удаётся { $percent }% попыток. Запомнить как решение и задать норму?
store-and-watch = Да, и показать
store-worse = Пройдено: смертей { $deaths }, время { $time }. Прежнее решение лучше: смертей { $best }, время { $besttime }. Всё же заменить?
load-solution = Загрузить решение
solution-broken = Сохранённое решение больше не работает.
solution-mended = Сохранённое решение теперь работает.
overview = Мини-карта
tiled-kit = Файлы для Tiled
watch-failure = Смотреть провал
check-brittle = Слабое место - «{ $press }» на { $time } в ходу { $turn }: всё сорвётся, если { $slip }.
slip-early = поспешить на { $count }/60 с
slip-late = опоздать на { $count }/60 с
slip-aim = промахнуться на { $count }°
cell-solid = Стена
cell-start = Старт
cell-exit = Выход
cell-shelf = Полка: снизу пропускает, сверху держит
cell-slope = Склон
cell-cracked = Ветхая стена: её пробивает брошенное тело
cell-lamp = Люстра: её сбивает брошенное тело
cell-spring = Пружина
cell-water = Вода: гасит живых, держит трупы
cell-brazier = Жаровня: плавит трупы
cell-veil = Завеса: пропускает призраков и трупы
cell-ward = Оберег: пропускает только игрока
cell-spikes = Шипы
cell-vent = Отдушина: её сквозняк гасит живых
cell-plate = Плита: включает всё со своим знаком
cell-door = Дверь: открыта, пока нажаты её плиты
cell-gate = Решётка: закрыта, пока нажаты её плиты
cell-heavy = Весы: нужны два или три тела
cell-bell = Колокол: на время зажигает знак
cell-ice = Лёд: тает от живого огонька
cell-mirror = Зеркало: меняет призраку лево и право
cell-belt = Лента: клади её на пол
cell-hatch = Люк: ведёт к следующему с тем же номером
cell-eye = Глаз: зажигает знак, пока видит огонёк
cell-cord = Шнур: тяни от фитиля до конца
cell-sconce = Лампада: зажечь её - вторая задача уровня
eye-up = Смотрит вверх
eye-right = Смотрит вправо
eye-down = Смотрит вниз
eye-left = Смотрит влево
cell-lift = Лифт: тяни, чтобы задать путь
cell-lift-shelf = Подвижная полка: тяни, чтобы задать путь
cell-prompt = Подсказка клавиши
letter-none = Нет
letter-a = Сердце
letter-b = Крест
letter-c = Луна
letter-d = Ромб
way-up = Вверх
way-right = Вправо
way-down = Вниз
way-left = Влево
field-letter = Знак
field-weight = Нужно тел
field-seconds = Секунды
field-way = Направление
field-distance = Расстояние
field-width = Ширина
field-speed = Скорость
field-name = Имя
field-hint = Подсказка
field-place = Место
field-par = Норма
no-par = Нет
resize-advice = Один экран - 40 x 20. С Shift шаг равен десяти.
nothing-to-set = Щёлкни то, у чего есть знак, путь или текст.
too-many = Предел механизмов на уровне: { $most }.
too-many-alike = Предел таких предметов на уровне: { $most }.
objects-shortened = Укорочено путей, вышедших за карту: { $count }.
objects-removed = Убрано механизмов, которые не поместились: { $count }. Ctrl+Z вернёт их.
palette-page = Ещё детали: страница { $page } из { $pages }  [Page Down]
draft-damaged = Прошлый черновик не читается. Теперь это { $file }. { $cause }
draft-found = С прошлого раза остался черновик уровня «{ $name }».
recover = Вернуть
discard = Выбросить
later = Потом
unsaved-work = В уровне есть несохранённые правки.
changed-on-disk = Пока файл был открыт, его изменила другая программа.
save-a-copy = Создать копию
store-solution = Пройдено! Запомнить этот забег как решение и задать норму { $deaths }?
store = Запомнить
not-now = Не сейчас
checking = Идёт проверка. Смотреть можно; правка или K её прервёт.
watch-shortcut = Смотреть лазейку
check-passes = Проверка пройдена.
check-fails = Проверка пока не пройдена.
check-no-start = На уровне нет старта.
check-no-exit = На уровне нет выхода.
check-unworked = Этот знак нечем зажечь: { $letter }.
check-no-solution = Нет сохранённого решения.
check-not-solved = Сохранённое решение не работает.
check-solved = Решение укладывается в норму { $deaths }.
check-not-at-par = Число смертей в решении ({ $deaths }) не равно норме.
check-nothing-spare = В нём нужен каждый ход.
check-spare = Оно работает и без хода { $turns }.
check-humane = При неточных нажатиях удаётся { $percent }% попыток; нужно { $needed }%.
check-shortcut = Есть путь лучше нормы. Смертей в нём: { $deaths }.
check-found = Поиск нашёл выход. Смертей: { $deaths }.
check-no-clear = Поиск не нашёл выхода. Докажи, что он есть: пройди уровень и запомни забег.
check-none-found = Путь лучше нормы не найден. Попыток: { $tries }.
check-need-unmet = Решение обходится без условия «{ $need }».
check-way-round = Человек может пройти без «{ $need }».
check-no-way-round = Лёгкий обход «{ $need }» не найден.
field-idea = Замысел

## The story

go-on = Любая клавиша - дальше, Esc - пропустить.
go-on-touch = Коснись экрана.
scene-cellar-1 =
    Смотрительница в море, в самый шторм, а в доме темно.
    Ей не на что держать курс.
scene-cellar-2 =
    Только в погребе ещё теплится огарок свечи.
scene-kitchen-1 =
    На верхней ступеньке он оглядывается
    и видит, что пришёл не один.
scene-library-1 =
    Её ужин на столе давно остыл.
    Огарок лезет дальше.
scene-chapel-1 =
    Её журнал открыт на последней строке:
    «Ушла на крушение. Вернусь до того, как зажигать маяк».
scene-belfry-1 =
    Все другие свечи догорели, не дождавшись.
    Но наверху висит колокол.
scene-conservatory-1 =
    Они звонят, пока не расходятся тучи,
    и радуются восходу.
scene-conservatory-2 =
    Но это закат.
    Колокол скажет, что берег близко. Где он, скажет только свет.
scene-gallery-1 =
    Где он прошёл, отступает иней.
    Он мал, но он греет.
scene-laundry-1 =
    Семеро смотрителей глядят ему вслед.
    Ни один из них не дал огню погаснуть.
scene-ballroom-1 =
    Сквозь пар он видит лодку, и скалы,
    и как мало между ними воды.
scene-beacon-1 =
    В зеркале видно, как мало осталось воска.
    А ещё видно, сколько их пришло.
scene-end-1 =
    Ни одному не достать до фитиля.
    А всем вместе - достать.
scene-end-2 =
    Свет ложится на воду,
    и маленькая лодка поворачивает к дому.
scene-end-3 =
    Утром она собирает весь воск до капли
    и отливает из него одну свечу.

## Feats

feats = Подвиги
feats-rule = Подвиг засчитывается в победном ходу на любом уровне дома.
feat-done = Подвиг: { $feat }
feat-plus-one = Это со мной
feat-plus-one-how = Дойди до выхода с телом на руках.
feat-threshold = По головам
feat-threshold-how = Доберись до выхода, стоя на чужой голове.
feat-all-alight = Живее всех живых
feat-all-alight-how = Дойди до выхода, когда призраков не меньше пяти и все живы.
feat-full-house = Аншлаг
feat-full-house-how = Дойди до выхода после двадцати пяти смертей.
feat-tower = Столпотворение
feat-tower-how = Составь стопку из десяти тел.
feat-five-hands = Нарасхват
feat-five-hands-how = Пусть одно тело побывает в пяти парах рук.
feat-catch = С поличным
feat-catch-how = Пусть брошенное тело поймают на лету.
feat-juggler = Ловкость рук
feat-juggler-how = Пусть тела поднимут двадцать раз.
feat-mime = Ищи-свищи
feat-mime-how = Пусть руки двадцать раз схватят пустоту.
feat-fidget = Попрыгунья
feat-fidget-how = Прыгните сто раз на всех.
feat-long-wick = Жив курилка
feat-long-wick-how = Не гасни пять минут.
feat-three-ends = В три погибели
feat-three-ends-how = Пусть призраки погибнут тремя разными способами.
feat-pressed = Гербарий
feat-pressed-how = Пусть трёх призраков раздавит.
feat-regatta = Регата
feat-regatta-how = Пусть шесть призраков окажутся в воде.
feat-fondue = Плавленый сырок
feat-fondue-how = Пусть пять трупов растают.
feat-pincushion = Как на иголках
feat-pincushion-how = Пусть тела четыре раза повиснут на шипах в стене.
feat-peal = Под бой курантов
feat-peal-how = Пусть колокола пробьют двенадцать раз.
feat-bedsprings = Старый диван
feat-bedsprings-how = Пусть пружины сработают тридцать раз.
feat-second-thoughts = Семь пятниц
feat-second-thoughts-how = Пусть зеркала развернут призраков двенадцать раз.
feat-spin-cycle = Белка в колесе
feat-spin-cycle-how = Пусть тела пройдут через люки тридцать раз.
secret = Тайна
feat-cat-kitchen = Тёплое местечко
feat-cat-kitchen-riddle = Здесь живёт кто-то ещё. Она спит на кухне.
feat-cat-kitchen-how = Из журнала: «К берегу прибило кошку на крышке люка. Не оставлю».
feat-cat-chapel = Прихожанка
feat-cat-chapel-riddle = В часовне задремал кто-то из паствы.
feat-cat-chapel-how = Из журнала: «Ставлю по свече за каждую лодку в море. Кошка ведёт счёт».
feat-cat-gallery = Искусствовед
feat-cat-gallery-riddle = Два глаза в галерее закрыты и ничего не видят.
feat-cat-gallery-how = Из журнала: «Хотят повесить мой портрет. Только с кошкой».
feat-cat-beacon = Вперёдсмотрящая
feat-cat-beacon-riddle = На самом верху кто-то всё ждёт и не ложится.
feat-cat-beacon-how = Из журнала: «Оставила в погребе огарок. Она не любит темноты».
