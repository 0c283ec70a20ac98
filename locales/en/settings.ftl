command-settings = Choose your language, and whether you get DMs
option-language = Which language
button-settings = Settings
setting-language = Language: **{ $language }**
