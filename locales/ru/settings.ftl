command-settings = Выбрать язык и решить, получать ли личные сообщения
option-language = Какой язык
button-settings = Настройки
setting-language = Язык: **{ $language }**
