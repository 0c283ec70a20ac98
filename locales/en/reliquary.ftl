command-relic-reliquary = See what you have enshrined, what is missing, and your vein
command-relic-enshrine = Give up a relic for good, to fill its place in your reliquary
command-relic-exchange = Exchange spare relics for one of your choice
option-relic-exchange-relic = The relic that you want
button-relic-reliquary = Reliquary
button-relic-enshrine = Enshrine for good
button-relic-offering = Exchange
button-enshrine-all = Enshrine all { $count }
menu-enshrine = Enshrine…
menu-families = Open a family…
menu-other-family = Another family…
menu-seek = Look for one on the market…
menu-wish = Which do you want?
menu-offer-more = Give another…
menu-keep-back = Keep one back…
reliquary-title = Reliquary · { $count }/{ $total }
reliquary-of = The reliquary of { $name }
reliquary-empty = A niche for every relic, and a title and a frame for every family that you finish. So far it houses a spider.
legend-enshrined = enshrined
legend-carried = in the bag
legend-missing = missing
legend-vein = your vein
vein-yours =
    ⛏️ Your vein: **{ $family }**
    Three relics in four that you are offered come from it. Trade for the rest. It changes { $when }.
vein-of = ⛏️ The vein of: { $names }
enshrine-warning = An enshrined relic is used up, and that cannot be undone.
enshrined = 🏛️ Enshrined: { $items }.
relic-lacking = 🏛️ Your reliquary lacks it.
family-prize = 🏅 For all of them: a frame for your card, and the title **{ $title }**.
family-finished = 🎉 The family **{ $family }** is complete, and your card has its frame.
family-title = 🏅 A new title: **{ $title }**.
exchange-terms = Any { $need } relics from your bag make one of your choice.
exchange-more = Still to give: { $count }
reason-enshrine = enshrining a relic
reason-exchange = exchanging relics
only-relics = **{ $item }** is no relic. The reliquary takes nothing else.
no-such-relic = There is no relic called "{ $name }". `/relic reliquary` shows them all.
not-enshrinable = You carry no "{ $name }" that the reliquary lacks.
enshrined-already = **{ $item }** is in your reliquary already. Wear the spare, fuse it or trade it.
exchange-short = An exchange takes { $need } other relics from your bag, and you have { $have }. Worn ones do not count.
season-trade =
    Trade: the weeks to a full reliquary and { $top } relics of the top grade, over { $members } members for each row.
    A member is taken to earn { $finds } finds a week (Descents: { $descents }, raids: { $raids }, the Deep: { $deep }, the front: { $front }) and one from each region's boss.
    Each lists their spares, buys what they need daily, and never lacks gold.
season-trade-columns = Traders, Weeks, Bought, Exchanged, Range of weeks
season-trade-picky = If each wants particular relics at the top grade, as for a build:
season-trade-any = If any relics will do:
season-trade-ratio = One who never trades needs { $ratio }× as long as six who do. Without veins it would be { $even }×.
season-trade-gold = Gold: fusing for this goal costs { $goal }, and for the top grade of every relic { $all }. The dearest recipe costs { $dearest } each time.
