command-companion = Your companions
command-companion-list = See your companions, and what you have heard of the wild ones
command-companion-call = Choose the companion who fights beside you
command-companion-name = Name the companion at your side
option-companion = The companion
option-companion-call-companion = Whom to call. Leave it out to fight alone
option-companion-name-name = Its new name
button-companion-list = Companions
button-companion-call = Take it along
button-companion-christen = Give it a name
button-approach = Approach: { $name }
menu-companions = Call a companion…
label-companion = Companion
sights-wild = Could be tamed
companions-title = Companions · { $count }/{ $all }
companions-intro = Some creatures can be won over by how you fight them, and then fight beside you. Somebody nearby knows the way of each.
companions-unknown = ❔ Not yet heard of: { $count }. Ask around as you travel.
companion-at-side = at your side
companion-wild = still wild · { $place }
companion-nobody = No companion
companion-ask = 💬 Ask { $name } ({ $place }) how it is won.
companion-approach = This is no fight to win, and your skills and relics stay out of it. Find out what it wants of you, round by round.
companion-trust = Trust: { $hearts }
companion-called = **{ $name }** is at your side.
companion-sent-home = You will fight alone.
companion-next-fight = This holds from your next fight.
companion-named = { $companion } now answers to **{ $name }**, when it suits.
companion-untamed = You have not tamed **{ $name }** yet.
companion-uncalled = No companion is at your side. Call one first.
companion-had = **{ $name }** already has this companion: { $goods }.
no-companions = This world has no companions.
no-such-companion = No companion here is called "{ $name }".
notice-companion = The admin **{ $name }** granted you a companion: { $names }.
renamed-companions = Their companions go by their own names again.
news-tamed = { $emoji } { $companion } has taken up with { $names }.
leaving-companion = It joins whoever comes next, beside their own. You keep it too.
descent-companion-leaves = It takes the place of { $name }.
fight-tamed-title = 🧡 { $monster } is tamed
fight-tamed = { $monster } is your companion now.
fight-scared-title = 💨 { $monster } runs off
fight-scared = That is no way to make a friend. { $monster } has not gone far, and you can try again.
log-trust = 🧡 { $text }
log-spooked = 💔 { $text }
trust-grows = { $who } comes a little closer.
trust-lost = { $who } shies away.
cue = if you { $deeds }
cue-plain = strike a plain blow
cue-cast = cast a spell
cue-guard = stand en garde
cue-heal = heal
cue-use = use an item
cue-new = do not repeat your last move
trick-covers = takes the plain blows meant for you, and parries the rest
trick-echo = repeats the spell
trick-every = { $rounds ->
        [one] Every round
       *[other] Every { $rounds } rounds
    }
trick-again = Then again.
trick-in = { $rounds ->
        [one] { $trick } next round
       *[other] { $trick } in { $rounds } rounds
    }
log-ally-out = 🐾 { $who } is out of this fight.
trick-at-most = At most every { $rounds } rounds
