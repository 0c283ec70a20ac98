command-world = Миры этого сервера
command-world-list = Миры, в которых можно играть
command-world-play = Перейти в другой мир
command-admin-world = Собственные миры и дополнения этого сервера
command-admin-world-upload = Добавить мир или дополнение либо заменить их по id
command-admin-world-download = Скачать файл мира или дополнения
command-admin-world-remove = Удалить дополнение или мир вместе с его героями
button-world-list = Миры
menu-worlds = Выбрать мир…
world-entered = Теперь ты играешь в мире **{ $world }**.
upload-faulty = Мир не сохранён, ничего не изменилось. Нужно исправить { $count ->
        [one] { $count } ошибку
        [few] { $count } ошибки
       *[many] { $count } ошибок
    }.
world-bundled = «{ $id }» — это id встроенного мира. Дай своему другой «id».
too-many-worlds = Сервер может хранить { $most ->
        [one] { $most } собственный мир
        [few] { $most } собственных мира
       *[many] { $most } собственных миров
    }. Сначала удали один.
ids-in-use = Мир не заменён: игроки ещё пользуются тем, что из него убрано: { $ids }. Оставь эти id.
world-not-stored = «{ $id }» — не собственный мир этого сервера. `/world list` покажет все.
world-added = Мир **{ $id }** готов к игре.
world-replaced = Мир **{ $id }** заменён. Героев сохранено: { $heroes }.
world-attached = Вот мир **{ $id }**.
world-remove-question = Удалить мир **{ $id }** навсегда? Вместе с ним исчезнет героев: { $heroes }.
world-removed = Мир **{ $id }** удалён.
