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
command-admin-rename = Give a hero another name, for good
command-admin-delete = Delete a member's hero
command-admin-reset = Start a world afresh for the whole server
command-admin-log = See what each admin has done
command-admin-role = Give a Discord role for an achievement
option-admin-rename-name = The hero's new name
option-admin-rename-world = The hero's world, if not the one that the player is in
option-admin-delete-world = The hero's world, if not the one that the player is in
option-admin-role-achievement = Which achievement of the world that you are in
option-admin-role-role = The role to give. Leave it out to stop giving one
option-admin-settings-account-age = How many days old a Discord account must be to give or trade; 0 for any
option-admin-settings-hide-world = Hide a world from players. Its heroes are kept
option-admin-settings-show-world = Show a hidden world again
button-admin-log = Admin log
button-admin-settings = Server settings
admin-log-empty = No admin has changed anything in the last 90 days.
removal-none = Nothing was removed: **{ $name }** in { $world } does not have { $goods }. Their past is sealed, so no redo or save brings it back.
removal-short = Nothing was removed: **{ $name }** in { $world } has only { $goods }. Their past is sealed, so no redo or save brings back more.
renamed = **{ $old }** in { $world } is now called **{ $name }**, in the past as well.
notice-renamed = The admin **{ $name }** renamed your hero.
admin-delete-question = Delete **{ $name }**, level { $level }, the hero of { $member } in { $world }, with all their goods and saves? This cannot be undone.
admin-deleted = **{ $name }** in { $world } is deleted.
notice-deleted = The admin **{ $name }** deleted your hero.
reset-question = Start **{ $world }** afresh for the whole server? Every hero in it is deleted ({ $heroes }), and so are its market, war, Descent records, reliquaries, achievements and titles. This cannot be undone. You will be asked to type the world's name.
reset-title = Reset { $world }
reset-asks = Type the world's name to confirm
reset-wrong-name = Nothing was reset: you typed "{ $typed }", and the world is called "{ $world }".
reset-done = **{ $world }** starts afresh. Heroes deleted: { $heroes }.
notice-reset = The admin **{ $name }** started the world afresh. Everyone begins again with a new hero.
server-account-age = Account age to give or trade, in days: **{ $days }**
server-hidden-worlds = Hidden worlds: **{ $worlds }**
starting-world-hidden = Players cannot start in a hidden world. To hide { $world }, choose another with `world`; to start there, use `show-world`.
world-hidden = An admin has hidden that world on this server. Any hero of yours there is kept.
account-too-new = Your Discord account is too new to give, trade or stake gold on this server (days needed: { $days }). It will be old enough { $when }. The rest of the game is open to you.
no-such-achievement = This world has no achievement called "{ $name }". Pick one from the suggestions.
role-set = Whoever earns **{ $achievement }** now gets the role **{ $role }**, and so do those who have it already ({ $holders }).
role-stopped = **{ $achievement }** no longer gives a role. Those who have it keep it.
role-none = **{ $achievement }** gives no role. Name one with `role`.
role-refused = ⚠️ Discord refused to give the role **{ $role }**. Check that it exists and lies below the bot's, then use `/admin role` again.
role-held-back = ⚠️ The bot is not giving the role **{ $role }**, because it can do more than an ordinary member: { $power }. Take that away from it, or choose another with `/admin role`. Check who has it already.
role-needs-discord = Roles exist only on Discord. Pick one there.
role-special = Nobody can give **{ $role }**: Discord manages that role itself. Choose an ordinary one.
role-powerful = The bot will not give **{ $role }**, because it can do more than an ordinary member: { $power }. Choose a role that cannot moderate or manage anything.
role-bot-unable = To give **{ $role }**, the bot needs Manage Roles. Turn that on for its role in Server Settings → Roles.
role-above-bot = **{ $role }** is not below the bot's highest role. Drag the bot's role above it in Server Settings → Roles.
role-admin-unable = You need Manage Roles yourself to have the bot give **{ $role }**.
role-above-admin = **{ $role }** is not below your own highest role, so you cannot have the bot give it.
dms-host-rule = The bot's host has ruled that nobody gets a DM without asking for them, and a server cannot change that.
