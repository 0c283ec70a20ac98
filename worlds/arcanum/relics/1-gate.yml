# yaml-language-server: $schema=../../world.schema.json
families:
  gate:
    name: Gate
    description: Stand en garde, and make it pay.
    emoji: 🚪
    colour: "#d9b44a"
    title: of-the-gate

titles:
  of-the-gate: { name: Keeper of Doors }

relics:
  door-bar:
    name: Door Bar
    description: Has heard every reason why it should open.
    family: gate
    icon: wooden-door
    traits: { on: guard, effects: { shield: 13/18/23% } }
  brass-knocker:
    name: Brass Knocker
    description: For once, the door knocks back.
    family: gate
    icon: door-ring-handle
    traits:
      - { on: parry, effects: { shield: 10% } }
      - { on: plain, effects: { bash: 250/350/450% } }
  sentrys-stool:
    name: Sentry's Stool
    description: Forty years of sitting, and one very good idea.
    family: gate
    icon: wooden-chair
    traits: { might: 50/75/100%, with: spell, if: after-guard }
  kettle-of-pitch:
    name: Kettle of Pitch
    description: Always on, in case of visitors.
    family: gate
    icon: cauldron
    traits: { on: parry, to: all, effects: { harm: 45/65/85% } }
  hedgehog-doormat:
    name: Hedgehog Doormat
    description: It says WELCOME, if you read it with your feet.
    family: gate
    icon: hedgehog
    traits: { on: struck, if: after-guard, effects: { harm: 45/65/85% } }
  portcullis-tooth:
    name: Portcullis Tooth
    description: It lets the first one through, to encourage the second.
    family: gate
    icon: gate
    traits: { on: parry, every: 2, effects: [breakGuard, { harm: 50/100/150% }] }
  watchmans-rattle:
    name: Watchman's Rattle
    description: Nobody does their best work with that going on.
    family: gate
    icon: ringing-bell
    traits: { on: guard, if: foe-preparing, effects: { weaken: 22/30/38%, rounds: 2 } }
  tower-shutter:
    name: Tower Shutter
    description: Nothing gets in. Getting an arm out is also a business.
    family: gate
    icon: window-bars
    traits:
      - { resist: 22/30/38% }
      - { falter: 40%, with: plain }
  porters-nightcap:
    name: Porter's Nightcap
    description: He was not asleep. He was listening with his eyes shut.
    family: gate
    icon: night-sleep
    traits:
      - { on: guard, if: low, times: 2, effects: { heal: 18/24/30% } }
      - { on: guard, if: low, times: 2, to: self, effects: { weaken: 25%, rounds: 1 } }
  broken-hinge:
    name: Broken Hinge
    description: The gate fell on the besiegers, and it was called a sortie.
    family: gate
    icon: broken-shield
    traits:
      - { on: parry, effects: { harm: 190/240/290% } }
      - { on: parry, to: self, effects: breakGuard }
