command-sortie = Fight one short sortie at this week's front
option-sortie-hold = Where to go. Without it, you see the hold first
button-sortie = Sortie
button-set-out = Set out
button-sortie-again = Another sortie ({ $count })
button-turn-back = Turn back
button-sortie-withdraw = Withdraw
button-war-flag = Here next
button-war-kit = Path and relics
menu-holds = Another hold…
menu-kit-paths = Take a path…
menu-kit-relics = Take or leave a relic…
menu-wanted-relics = Seek on the market…
reason-sortie = a sortie
reason-outpost = an outpost taken
sorties-locked = Sorties open once you have finished a quest.
no-sorties = You have made your sorties. Each midnight brings one more, and three can be saved within a week.
no-such-hold = This week's front has no hold called "{ $name }".
hold-shut = { $hold }: the commander's last third can be fought only from Friday.
hold-taken = { $hold }: there is nobody left to fight there.
sortie-stale = That button is from an earlier moment of the sortie.
sortie-finish-first = Finish the sortie that you are on first.
sortie-world-changed = The world has changed under this sortie, so it ends here. Its harm stays.
hold-escorts = With: { $names }
hold-power = 🔻 **While it stands**, against the commander: { $rule }
hold-boon = 🔹 **Once taken**, in every sortie: { $rule }
hold-limits = { $rounds } rounds, { $casts ->
        [one] { $casts } cast
       *[other] { $casts } casts
    }
hold-forecast = You would do about **{ $harm }** here.
hold-gathering = The enemy has heard that you are coming. It brings { $count } sorties' worth more, as it does for everybody in a first week, and that is counted here.
kit-intro = At the front everybody is of the last level, in the same gear. Take any path and up to { $relics } of your relics. Changing is free.
kit-wanted = ⭐ Calls for: { $relics }
kit-no-relics = no relics
kit-relics-from = You have no relics yet. The Descent gives them, and so does your third sortie of a week.
kit-forecast = { $hold }: you would do about **{ $harm }**.
sortie-title = { $hold } · round { $round } of { $rounds }
sortie-intro = Harm to any of them comes off the hold. End on your feet, and you leave a gift for whoever comes next.
sortie-harm = 🏰 Harm so far: **{ $harm }**
sortie-harm-of = 🏰 Harm so far: **{ $harm }** of { $room }
sortie-stood = ⚔️ { $hold }: you come back standing
sortie-fell = 🩹 { $hold }: you are carried back
sortie-cut = 🌙 { $hold }: the sortie is over
sortie-overtaken = 🤝 { $hold }: a friend got there first
sortie-took = 🏰 { $hold } is taken
sortie-won = 👑 The commander is beaten
sortie-boon = 🔹 For everybody, from now on: { $rule }
sortie-finished = You finished the work of { $names }.
sortie-result = ⚔️ You did **{ $harm }**.
sortie-result-par = ⚔️ You did **{ $harm }**, where { $par } was foretold.
sortie-kept = 🔒 The commander has drawn back until Friday.
sortie-given-back = ↩️ You have this sortie back.
sortie-nothing-left = Your harm stays, but only one who is standing can leave a gift.
sortie-leave = **Leave a gift** for the next sortie. It will wait here: { $hold }.
sortie-left = 🎁 { $hold }: your { $leaving } waits for whoever comes next.
notice-extra-cast = ✨ That gives today's sortie one more cast.
notice-leaving = 🎁 **{ $name }** made use of your { $names }: +{ $amount } credit to you.
notice-stock-leaving = 🎁 **{ $name }** made use of your gift: +{ $amount } credit to you.
notice-outpost = 🏰 Your side has taken { $names } this week. Your share is { $gold } gold and { $amount } experience.
notice-commander = 👑 The commander is beaten, and you had a hand in it.
notice-sortie-cut = 🌙 Your sortie ended with the day. It did { $amount }, and paid { $gold } gold.
hold-forecast-enough = You could do about **{ $harm }** here, which is **enough**.
hold-pays = ⚖️ As you are, taking it costs **{ $costs }** { $costs ->
        [one] sortie
       *[other] sorties
    }, and saves **{ $saves }** against the commander.
hold-dear = ⚖️ As you are, taking it costs **{ $costs }** { $costs ->
        [one] sortie
       *[other] sorties
    }, and saves only **{ $saves }** against the commander.
sortie-reinforced = 📯 A newcomer has brought the hold reinforcements, so it still stands.
hold-gathering-fourth = With a fourth member come more outposts.
hold-idle = ⚖️ As you are, taking it costs **{ $costs }** { $costs ->
        [one] sortie
       *[other] sorties
    }, and is no help against the commander.
hold-forecast-fall = You would do about **{ $harm }** here, and may well **fall**.
hold-forecast-kept = You could do about { $harm }, but only **{ $room }** will count before Friday. A sortie can wait.
kit-made-way = { $relic } stays behind to make room.
sortie-gain = for { $name }, about **+{ $harm }**
sortie-short = ↩️ It was over within { $rounds } rounds, so you have this sortie back.
sortie-unpaid = A sortie that is given back has no pay and leaves no gift.
notice-sortie-cut-unpaid = 🌙 Your sortie ended with the day. Its hold had changed meanwhile, so it is neither counted nor paid.
