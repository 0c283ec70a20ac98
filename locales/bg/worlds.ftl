command-world = Световете на този сървър
command-world-list = Виж в кои светове можеш да играеш
command-world-play = Премини в друг свят
command-admin-world = Собствените светове и добавки на този сървър
command-admin-world-upload = Добави свят или добавка или замени тези със същото id
command-admin-world-download = Изтегли файла на свят или добавка
command-admin-world-remove = Премахни добавка или свят заедно с героите му
button-world-list = Светове
menu-worlds = Избери свят…
world-entered = Вече играеш в света **{ $world }**.
upload-faulty = Светът не е запазен и нищо не е променено. Грешки за поправяне: { $count }.
world-bundled = „{ $id }“ е id на вграден свят. Дай на своя друго „id“.
too-many-worlds = Един сървър може да пази { $most ->
        [one] { $most } собствен свят
       *[other] { $most } собствени свята
    }. Първо премахни някой.
ids-in-use = Светът не е заменен, защото играчите още използват премахнатото от него: { $ids }. Запази тези id.
world-not-stored = „{ $id }“ не е сред собствените светове на този сървър. `/world list` показва всички.
world-added = Светът **{ $id }** е готов за игра.
world-replaced = Светът **{ $id }** е заменен. Запазени герои: { $heroes }.
world-attached = Ето света **{ $id }**.
world-remove-question = Да се премахне ли светът **{ $id }** завинаги? Герои, които ще изчезнат с него: { $heroes }.
world-removed = Светът **{ $id }** е премахнат.
