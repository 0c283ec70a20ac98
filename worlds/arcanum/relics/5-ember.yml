# yaml-language-server: $schema=../../world.schema.json
families:
  ember:
    name: Ember
    description: More from each spell, if it is cast at the right moment.
    emoji: 🔥
    colour: "#c2458f"
    title: of-the-ember

titles:
  of-the-ember: { name: The Last Ember }

relics:
  echo-shell:
    name: Echo Shell
    description: It ignores you twice, and then will not let it go.
    family: ember
    icon: spiral-shell
    traits: { on: cast, every: 3, times: 2, effects: [recall, { harm: 10/45/80% }] }
  candle-snuffer:
    name: Candle Snuffer
    description: Keeps the flames that it puts out.
    family: ember
    icon: candle-holder
    traits: { on: foil, times: 2, effects: [recall, { harm: 15/45/75% }] }
  burning-glass:
    name: Burning Glass
    description: The trick is to stay on the same spot.
    family: ember
    icon: magnifying-glass
    traits: { on: cast, if: after-cast, effects: { harm: 22/34/46% } }
  hand-mirror:
    name: Hand Mirror
    description: Shows them how they look, winding up like that.
    family: ember
    icon: mirror-mirror
    traits: { on: cast, if: foe-preparing, effects: [dispel, { shield: 9/13/17% }] }
  carnival-mask:
    name: Carnival Mask
    description: People tell it things when they have nothing on their minds.
    family: ember
    icon: carnival-mask
    traits: { on: cast, if: foe-idle, effects: { expose: 20/32/44%, rounds: 2 } }
  tinderbox:
    name: Tinderbox
    description: Cup your hands round the last spark, and wait.
    family: ember
    icon: match-head
    traits: { on: guard, if: after-cast, times: 2, effects: [recall, { shield: 2/7/12% }] }
  salamanders-slipper:
    name: Salamander's Slipper
    description: Comfortable only while something is burning.
    family: ember
    icon: slippers
    traits: { resist: 22/32/42%, if: after-cast }
  indoor-firework:
    name: Indoor Firework
    description: Light it, and retire to a distance that the room does not have.
    family: ember
    icon: firework-rocket
    traits: { on: cast, to: all, effects: [{ harm: 24/35/46% }, { pay: 2% }] }
  silk-gloves:
    name: Silk Gloves
    description: One does not hit people. One has them struck.
    family: ember
    icon: gloves
    traits:
      - { might: 24/34/44%, with: spell }
      - { falter: 30%, with: plain }
  gunpowder-snuff:
    name: Gunpowder Snuff
    description: The third pinch clears the head, and the street.
    family: ember
    icon: powder
    traits:
      - { on: cast, every: 3, to: all, effects: { harm: 170/220/270% } }
      - { on: cast, every: 3, to: self, effects: stun }
