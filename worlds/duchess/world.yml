# yaml-language-server: $schema=../world.schema.json
# A ten-minute mystery. These files give its solution away, so play it first.
format: 1
id: duchess
name: The Duchess Vanishes
description: A ten-minute mystery. Four suspects, no fighting, and a very large pumpkin.
languages: [en]
longWalks: yes
start:
  place: study
  items: notebook
  wears: helmet
  intro: It is your first morning as constable of Little Dimming, and the Duchess has been abducted. You ran all the way before anyone mentioned that she is a pumpkin. The county show opens at noon. Look at everything, and ask about it. Three blunders, and you are off the case.

replies:
  took: "You take charge of: {item}."
  join-last: "{first} and {next}"
  story-score: "Clues: {clues} of 7. Blunders: {blunders} of 3."
  self: One constable, new, with the creases still in.
  nothing-happens: Nothing comes of it. You write that down.

words:
  take: [seize, confiscate]
  talk: [interrogate, interview]
  not-things: [man]

verbs:
  think:
    name: think
    synonyms: [hint, notes]
    actions:
      - label: Think it over
        say: &thoughts
          - when: { flag: leg-named, not: { flag: found-her } }
            text: She is knee-high, round and too heavy to have gone far. What have you seen today that is knee-high and round?
          - when: { not: { flag: [prints-seen, chart-seen] } }
            text: "Clues: {clues} of 7. A constable begins at the scene of the crime. The garden and the glasshouse are beyond the kitchen, and everything there wants looking at."
          - when: { not: { flag: leeks-heard } }
            text: "Clues: {clues} of 7. Those round holes are very like the ones that the leeks stand in. Look at the leeks, and ask the gardener."
          - when: { not: { flag: thump-heard } }
            text: "Clues: {clues} of 7. The vicar's umbrella has been somewhere. Take it to him, and be gentle."
          - when: { flag: cellar-allowed, placed: { candle: lantern }, not: { flag: shot-seen } }
            text: "Clues: {clues} of 7. You have leave and a light. Look at everything in the cellar."
          - when: { not: { flag: shot-seen } }
            text: "Clues: {clues} of 7. The cook says nothing to a helmet. Her cellar needs a light: a candle, and something to put it in."
          - when: { flag: dialled, not: { has: letter } }
            text: &seize "Clues: {clues} of 7. Reading is not seizing. Take everything that is in the strongbox."
          - { when: { flag: dialled, not: { flag: bill-read } }, text: *seize }
          - when: { not: { flag: bill-read } }
            text: "Clues: {clues} of 7. The strongbox wants what the Duchess would have weighed yesterday, had she gone on growing as before. Take whatever is inside."
          - when: { flag: found-her }
            text: You know who, how and where, and the judges' letter says why. The Colonel is waiting.
          - text: Seven clues of seven. One boot, one round hole, and a bill from a carpenter. Put your helmet on, and accuse somebody.
  dial:
    name: dial
    synonyms: [type]
  knock:
    name: knock
    synonyms: [tap, rap, kick]
    otherwise: Nobody is in.
  light:
    name: light
    synonyms: [kindle]
    otherwise: No bare flame lasts in this house. A candle would have to go inside something.
  accuse:
    name: accuse
    otherwise: An accusation is made to somebody's face. Find them, and name them.

actions:
  - verb: light
    objects: lantern
    secret: yes
    when: { placed: { candle: lantern } }
    say: &burning It is burning already.
  - { verb: light, objects: candle, secret: yes, when: { placed: { candle: lantern } }, say: *burning }
  - { verb: light, objects: lantern, secret: yes, say: It wants a candle in it. }
  - { verb: look, objects: notebook, say: *thoughts }
  - verb: wear
    objects: boots
    proceed: yes
    once: boots-tried
    effects: { add: clues }
    say: 🔎 The left boot is wet, and caked with last night's mud. The right is bone dry, and a spider has to be asked to leave it.
  - verb: put
    objects: [candle, lantern]
    proceed: yes
    say: You light it with a police match. Behind the glass, it burns steadily.

endings:
  law:
    name: The Letter of the Law
    won: yes
    text: "You arrest the Colonel for stealing his own pumpkin. The magistrate spends a week looking for the law against it, and fines him a shilling for the bandage. You are promoted, and nobody in the village offers you tea again. Clues found: {clues} of 7. You never did make him say why."
  soup:
    name: The Duchess Is Served
    won: yes
    text: "Your report says that the Duchess went quietly, of natural causes. Forty pounds of shot go back in their sacks, the vicar wins first prize and faints, and that evening all Little Dimming comes to the Colonel's for soup. He dances, and makes a hundred and twelve neat holes in the lawn. Tibbs plants leeks in them. Clues found: {clues} of 7."
  martyr:
    name: A Martyr at Last
    text: The vicar goes to the cells radiant, and preaches through the bars to the largest congregation of his life. The bishop writes to your inspector. All that autumn, visitors to the Colonel's study remark on a sweetish smell.
  traffic:
    name: Traffic Duty
    when: { atLeast: { blunders: 3 } }
    text: That makes three. The Colonel telephones your inspector, and by noon you are directing the traffic of Little Dimming. It is a goose. It does not listen.
