# The tools for world authors.

world-sound = { $name }: няма грешки.
world-counts = Области: { $regions }, места: { $places }, персонажи: { $people }, чудовища: { $monsters }, босове: { $bosses }, предмети: { $items }, заклинания: { $spells }, задачи: { $quests }, народи: { $races }, глаголи: { $verbs }.
world-faulty = { $count ->
        [one] { $count } грешка
       *[other] { $count } грешки
    }.
world-written = Файлът { $file } е записан. Играй с: arcanum play --world { $path }
file-exists = { $path } вече съществува и остава без промяна. Избери друг път.
simulate-hero = Герой
simulate-finished = { $hero }: играта е завършена на ниво { $level }. Ходове: { $moves }.
simulate-endings = { $hero }: достигнати финали: { $endings }.
simulate-stuck = { $hero }: засяда при „{ $obstacle }“ на ниво { $level }. Ходове: { $moves }.
simulate-regions = Ходове / загуби / нива по области
simulate-fights = Оставащо здраве (рундове) във всяка първа битка без отвари: с отговор на обявените ходове / само с атаки
simulate-total = Общо ходове
simulate-spread = На най-бавния народ му трябват { $ratio }× ходовете на най-бързия.
simulate-dead-end = { $hero }: попадна в задънена улица, от която играта не може да се завърши. До нея водят ходовете:{ $trail }
world-unexamined = Бележка: в „{ $place }“ описанието споменава неща, които не могат да се разгледат: { $phrases }. Добави „details“ или синоними.
cli-world-translate = Създава или обновява PO файла на свят, за преводач
cli-translate-language = езикът на превода, например de или pt-BR
cli-world-pack = Извежда свят с преводите му като един файл, за качване
translate-main = „{ $language }“ е езикът, на който е написан този свят. Посочи друг.
translate-written = Файлът { $file } е обновен. Текстове: { $total }. Преведени: { $done }. За нова проверка: { $stale }.
translate-unspoken = Самата игра още няма език „{ $language }“, така че никой не може да го избере. В docs/languages.md пише как се добавя.
