# yaml-language-server: $schema=../world.schema.json
verbs:
  use:
    name: use
    synonyms: [unlock, warm, heat, hold, dip, rub]
    otherwise: Nothing comes of it. Look at what you mean to use it on, or name both things.
  move:
    name: move
    synonyms: [shift, push, drag]
    otherwise: It does not budge.
  ring:
    name: ring
    synonyms: [toll, pull]
    otherwise: That makes no music.
  search:
    name: search
    synonyms: [rummage]
    otherwise: You find only dust.
  follow:
    name: follow
    synonyms: [track]
    otherwise: That leads nowhere.
  play:
    name: play
    synonyms: [strum]
    otherwise: The audience is unmoved.
  choose:
    name: choose
    synonyms: [point]
    otherwise: Nobody has asked you to choose.
  offer:
    name: offer
    synonyms: [barter, swap, feed, present]
    otherwise: There are no takers.
  pull:
    name: pull
    synonyms: [tug]
    otherwise: It pulls back.
  ride:
    name: ride
    synonyms: [board, sail]
    otherwise: It is going nowhere.
  open:
    name: open
    synonyms: [unseal]
    otherwise: It stays shut.
  turn:
    name: turn
    synonyms: [crank]
    otherwise: It faces the way it likes.
  knock:
    name: knock
    synonyms: [rap]
    otherwise: There is enough of that going on.
  answer:
    name: answer
    synonyms: [respond, reply, who's there, who is there, come in]
    otherwise: Nobody is listening. Name whom or what you answer.
  blame:
    name: blame
    synonyms: [accuse]
    otherwise: You feel a little better. Nothing else changes.
  combine:
    name: combine
    synonyms: [string, join]
    otherwise: That takes two things which belong together.
    actions:
      - objects: [harp-frame, moon-silk]
        label: String the harp with the silk
        when: { has: [harp-frame, moon-silk] }
        effects: { remove: [harp-frame, moon-silk], give: cradle-harp }
        say: The silk draws itself tight. The harp sighs, and somewhere a bird falls asleep off its branch.
      - objects: [harp-frame, spare-bowstring]
        label: String the harp with the bowstring
        say: It gives one note, and the note is a threat. You take it off again. A lullaby needs something finer.
