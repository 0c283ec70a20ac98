# yaml-language-server: $schema=../world.schema.json
format: 1
id: arcanum
name: { en: Arcanum, ru: Арканум, bg: Арканум }
description:
  en: Five peoples quarrel over the continents while something climbs towards them from below.
  ru: Пять народов делят континенты, а снизу к ним что-то карабкается.
  bg: Пет народа се карат за континентите, докато нещо се катери към тях отдолу.
languages: [en, ru, bg]
start:
  place: hearthford
  gold: 50
  intro:
    en: Five peoples have fought over Arcanum for so long that nobody looks down any more. This spring the wells began to knock. You have come to Hearthford with fifty coins, because its warden pays strangers to do what her neighbours will not.
    ru: "Пять народов так давно воюют за Арканум, что под ноги уже никто не смотрит. Этой весной в колодцах начали стучать. Ты приходишь в Тёплый Брод с полусотней монет: здешняя староста платит чужакам за то, от чего отказываются соседи."
    bg: Пет народа воюват за Арканум толкова отдавна, че вече никой не гледа надолу. Тази пролет кладенците започнаха да чукат. Идваш в Топли брод с петдесет монети, защото кметицата му плаща на чужденци за онова, което съседите ѝ не щат да свършат.
bagLimit: 20
longWalks: yes
bounty: { kills: 3, gold: 12, experience: 100 }
builds: { exchange: 5 }

kinds:
  beast: { name: { en: beast, ru: зверь, bg: звяр }, icon: beast-eye, colour: "#b07a3a" }
  demon: { name: { en: demon, ru: демон, bg: демон }, icon: devil-mask, colour: "#c0392b" }
  undead: { name: { en: undead, ru: нежить, bg: немъртъв }, icon: death-skull, colour: "#4f9f8f" }
  mortal: { name: { en: mortal, ru: смертный, bg: смъртен }, icon: hooded-figure, colour: "#5b7fc0" }
  elemental: { name: { en: elemental, ru: элементаль, bg: елементал }, icon: spark-spirit, colour: "#c9a227" }

# The descriptions use these only as comparisons or ideas, so there is nothing to look at.
words:
  not-things:
    [apple, barn, bath, began, centuries, child, comes, deal, enemy, go, hearts, house, leaf, mile, plate, pocket, sure, thing, tower, truth, underside, valley]
