command-settings = Избери език и дали да получаваш лични съобщения
option-language = Кой език
button-settings = Настройки
setting-language = Език: **{ $language }**
