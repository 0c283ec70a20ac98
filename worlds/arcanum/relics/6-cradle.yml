# yaml-language-server: $schema=../../world.schema.json
families:
  cradle:
    name: Cradle
    description: Company in the dark, and comfort when it hurts.
    emoji: 🧸
    colour: "#5b4a8a"
    title: of-the-cradle

titles:
  of-the-cradle: { name: Night Light }

relics:
  lead-sentry:
    name: Lead Sentry
    description: Put on guard one evening, and never relieved.
    family: cradle
    icon: chess-pawn
    traits: { on: guard, if: alone, times: 2, effects: { summon: toy-sentry, rounds: 3, share: { health: 4/8/12%, offence: 30/42/54%, defence: 50% } } }
  spare-teacup:
    name: Spare Teacup
    description: It is laid for a friend whom nobody else can see.
    family: cradle
    icon: teapot
    traits: { on: heal, effects: { summon: imaginary-friend, rounds: 3, share: { health: 10%, offence: 45/58/72%, defence: 50% } } }
  puppet-strings:
    name: Puppet Strings
    description: You raise your arm, and so does everybody.
    family: cradle
    icon: puppet
    traits: { on: plain, if: served, times: 2/3/4, effects: [rally, { harm: 20/35/50% }] }
  odd-mitten:
    name: Odd Mitten
    description: Somebody is going to answer for the other one.
    family: cradle
    icon: winter-gloves
    traits: { on: loss, effects: { rage: 35/50/65%, rounds: 2 } }
  old-blanket:
    name: Old Blanket
    description: Works only once you are really frightened.
    family: cradle
    icon: blanket
    traits: { resist: 35/45/55%, if: low }
  counting-rhyme:
    name: Counting Rhyme
    description: And out goes you. It is such a comfort.
    family: cradle
    icon: abacus
    traits: { on: kill, times: 2, effects: [{ heal: 5/8/11% }, cleanse] }
  jack-in-the-box:
    name: Jack-in-the-box
    description: There is room inside for one volunteer.
    family: cradle
    icon: jester-hat
    traits: { on: guard, if: served, to: all, effects: [{ harm: 130/170/210% }, sacrifice] }
  bottled-tantrum:
    name: Bottled Tantrum
    description: It does not want to be kissed better.
    family: cradle
    icon: screaming
    traits:
      - { might: 40/58/75%, if: low }
      - { on: heal, to: self, effects: { weaken: 30%, rounds: 2 } }
  cod-liver-oil:
    name: Cod-liver Oil
    description: A spoonful for everybody. You will be grateful when you can stand.
    family: cradle
    icon: spoon
    traits:
      - { uses: 1, of: heal }
      - { on: heal, to: allies, effects: { shield: 8/14/20% } }
      - { on: heal, to: self, effects: { weaken: 30%, rounds: 2 } }
  dark-under-the-bed:
    name: Dark from Under the Bed
    description: It is on your side. It still wants the ankle.
    family: cradle
    icon: evil-eyes
    traits: { on: plain, if: alone, times: 2, effects: [{ summon: bed-lurker, rounds: 3, share: { health: 10%, offence: 48/60/72%, defence: 50% } }, { pay: 5% }] }

monsters:
  toy-sentry:
    name: Lead Sentry
    description: Life-size, from a certain distance.
    kind: elemental
    health: 20
    offence: 10
    protects: yes
  imaginary-friend:
    name: Imaginary Friend
    description: The bruises are real.
    kind: elemental
    health: 20
    offence: 10
  bed-lurker:
    name: The Dark
    description: Mostly arms.
    kind: elemental
    health: 20
    offence: 10
