command-privacy = Your data
command-privacy-export = Get a file of everything stored about you on this server
command-privacy-erase = Erase everything stored about you on this server
erased-already = That data is already erased. Use `/privacy erase` to erase what is newer.
export-ready = Here is everything stored about you on this server.
export-too-soon = Yours is a large export, so it can be made once a minute. Try again in { $seconds } s.
erase-question = Erase everything stored about you on this server: your heroes in every world, their goods and saves, your messages both sent and received, and your records? This cannot be undone. A duel under way is lost, with its stake.
erased = Your data on this server is erased. For 30 days a nameless note of the rewards that you had remains, so that none is paid twice.
