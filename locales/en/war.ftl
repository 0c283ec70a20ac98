command-war = See this week's front, and who is holding it
button-war = The war
button-war-season = Season
button-war-fame = Hall of fame
menu-supplies = Bring supplies…
reason-supplies = supplies for the front
no-war = This world is at peace: it has no front to hold.
supplies-unwanted = The front can take no more of that from you this week. It takes supplies worth up to { $most } from each member.
war-week = Week { $week } of { $weeks }
war-open = Fill the bar, and all who helped get a find. The week ends { $when }.
war-full = ✅ It will hold. Anyone who helps before the week ends { $when } gets a find too.
war-helpers = Who has helped · { $count }
war-nobody = Nobody yet. Be the first.
war-banner-rule = The best wins their people the banner.
war-own = Your part · { $score }
war-runs = 🕯️ Best runs: { $runs }
war-raids = 🐉 Raid wins: { $points }
war-supplies = 📦 Supplies: { $points }/{ $most }
war-share = One member can fill up to { $most }.
war-worth = +{ $points } for the front. It cannot be undone.
war-supplied = 📦 The carter signs for { $goods }: +{ $points } for the front.
today-front = 🚩 Hold { $region }: { $points }/{ $target }
today-front-full = 🚩 { $region } will hold
front-held = ✅ { $region } held
front-fell = ❌ { $region } fell
front-unfought = ▫️ { $region }: nobody came
front-now = ⚔️ **{ $region }**: under attack
front-ahead = ▫️ { $region }
season-title = Season { $number }
season-prizes = Titles at its end
season-prize-champion = **{ $title }**: the top score
season-prize-banner = **{ $title }**: win a banner
season-prize-veteran = **{ $title }**: help on { $fronts } fronts
season-ends = It ends { $when }. Heroes carry on.
season-scoring = What fills the bar
season-points =
    🕯️ Your { $runs } best daily runs, won or lost: { $run }, and { $room } a room.
    🐉 Each raid boss once: { $raid }, and { $tier } a tier.
    📦 Supplies, up to { $supplies }.
    The target is a little under what last week's members scored. A front that falls takes nothing from anybody.
fame-empty = The first line will be written when this season ends. There is room for your name.
fame-season = **Season { $number }**: { $held } of { $weeks } held
fame-champion = 👑 Champion: **{ $name }**
news-front-open = { $days ->
        [1] { $points } to go, and today is the last day.
       *[other] { $points } to go, with { $days } days left.
    }
news-front-filled = **The bar is full.** Help once by Sunday, and you get a find too.
news-banner-race = { $lead ->
        [0] 🚩 **{ $name }** and **{ $rival }** are level.
       *[other] 🚩 **{ $name }** leads **{ $rival }** by { $lead }.
    }
news-held = 🛡️ **{ $region } held**: { $points }/{ $target }
news-fell = 🌑 **{ $region } fell**: { $points }/{ $target }
news-banner = 🚩 Banner: **{ $name }** ({ $people })
news-finds = 🎁 A find waits for all who helped.
news-next = ⚔️ This week, **{ $region }**: { $front }.
news-streak = 🔥 { $days } days in a row. Keep it lit.
season-war = The war, on servers of mixed keenness:
season-war-members = Members
season-war-held = Fronts held
season-war-keen = Four ordinary members and one who does everything hold { $held }%. That one fills the bar alone in { $heldAlone }% of weeks, and the four would fill it without them in { $heldWithout }%.
news-front-full = Not helped yet? One run earns a find.
fame-people = 🚩 Leading people: { $people }
front-gained = 🚩 +{ $points } for the front.
