# The tools for world authors.

world-sound = { $name }: ошибок нет.
world-counts = Регионов: { $regions }, мест: { $places }, персонажей: { $people }, монстров: { $monsters }, боссов: { $bosses }, предметов: { $items }, заклинаний: { $spells }, заданий: { $quests }, народов: { $races }, глаголов: { $verbs }.
world-faulty = { $count ->
        [one] { $count } ошибка
        [few] { $count } ошибки
       *[many] { $count } ошибок
    }.
world-written = Файл { $file } записан. Сыграть: arcanum play --world { $path }
file-exists = Путь { $path } уже занят, там ничего не тронуто. Выбери другой.
simulate-hero = Герой
simulate-finished = { $hero }: игра пройдена на уровне { $level }. Ходов: { $moves }.
simulate-endings = { $hero }: достигнуты концовки: { $endings }.
simulate-stuck = { $hero }: тупик на уровне { $level }, препятствие — «{ $obstacle }». Ходов: { $moves }.
simulate-regions = Ходы / поражения / уровни по регионам
simulate-fights = Остаток здоровья (раунды) в каждом первом бою без зелий: с ответами на объявленные приёмы / одними атаками
simulate-total = Всего ходов
simulate-spread = Ходов у самого медленного народа: { $ratio }× от самого быстрого.
simulate-dead-end = { $hero }: встретился тупик, из которого игру не пройти. К нему ведут ходы:{ $trail }
world-unexamined = Заметка: в «{ $place }» описание называет то, что нельзя осмотреть: { $phrases }. Добавь «details» или синонимы.
cli-world-translate = Создать или обновить PO-файл мира для переводчика
cli-translate-language = язык перевода, например de или pt-BR
cli-world-pack = Вывести мир с переводами одним файлом, для загрузки
translate-main = «{ $language }» — язык, на котором этот мир написан. Укажи другой.
translate-written = Файл { $file } обновлён. Текстов: { $total }. Переведено: { $done }. Нужно перепроверить: { $stale }.
translate-unspoken = В самой игре языка «{ $language }» пока нет, и выбрать его никто не сможет. Как его добавить, написано в docs/languages.md.
