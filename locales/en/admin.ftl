command-admin = Tools for those who manage the server
command-admin-grant = Give a hero an item or gold
command-admin-remove = Take an item or gold from a hero
command-admin-ledger = See a hero's ledger
command-admin-audit = Check that every ledger sums to what its hero holds
command-admin-settings = See or change the server's settings
option-admin-settings-language = The language of players who have not chosen one
option-admin-settings-world = The world that players start in
option-admin-grant-world = The hero's world, if not the one that the player is in
option-admin-remove-world = The hero's world, if not the one that the player is in
option-admin-ledger-world = The hero's world, if not the one that the player is in
no-such-item = This world has no item called "{ $name }". Pick one from the suggestions.
too-many-channels = At most { $most } channels can be listed. Remove one, or allow them all.
asset-gold = gold
granted = Granted to **{ $name }** in { $world }: { $goods }.
removed = Removed from **{ $name }** in { $world }: { $goods }.
audit-passed = The audit passed: every ledger sums to what its hero holds. Heroes checked: { $heroes }.
audit-failed = The audit failed. Discrepancies: { $faults }. Heroes checked: { $heroes }.
audit-line = **{ $name }** (hero { $hero } in { $world }), { $asset }: holds { $held }, but the ledger sums to { $entered }.
switch-on = on
switch-off = off
all-channels = all
server-settings =
    Channels: { $channels }
    Language: **{ $language }**
    Starting world: **{ $world }**
    DMs need opting in: **{ $optIn }**
    Undo and saves: **{ $undo }**
    Gifts, trades and the market: **{ $trading }**
    Duel stakes: **{ $stakes }**
    Solo play is private by default: **{ $private }**
