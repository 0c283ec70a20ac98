# yaml-language-server: $schema=../../../world.schema.json
paths:
  wall:
    name: Wall
    description: Build a shield en garde, then decide whether to keep it or hit them with it.
    emoji: 🏰
  judge:
    name: Judge
    description: Gather charges with plain blows, and spend them on one great sentence.
    emoji: ⚖️
  martyr:
    name: Martyr
    description: Pay in health for heavier blows, and heal at the last moment.
    emoji: 🕯️

skills:
  raised-shield:
    name: Raised Shield
    race: human
    path: wall
    level: 3
    traits: { on: guard, effects: { shield: 14% } }
  shield-bash:
    name: Shield Bash
    race: human
    path: wall
    level: 6
    requires: raised-shield
    spells: shield-bash
  spiked-rim:
    name: Spiked Rim
    race: human
    path: wall
    level: 9
    requires: shield-bash
    traits: { on: struck, if: after-guard, effects: { harm: 30% } }
  firm-footing:
    name: Firm Footing
    race: human
    path: wall
    level: 11
    requires: spiked-rim
    traits: { might: 25%, if: shielded }

  evidence:
    name: Evidence
    race: human
    path: judge
    level: 3
    traits:
      - { on: plain, effects: { charge: 1 } }
      - { on: cast, of: smite, spend: yes, effects: { harm: 30% } }
  contempt:
    name: Contempt of Court
    race: human
    path: judge
    level: 6
    requires: evidence
    traits: { on: announce, effects: { charge: 1 } }
  verdict:
    name: Verdict
    race: human
    path: judge
    level: 9
    requires: contempt
    spells: verdict
    traits: { on: cast, of: verdict, spend: yes, to: all, effects: { harm: 40% } }
  dignity-of-office:
    name: Dignity of Office
    race: human
    path: judge
    level: 11
    requires: verdict
    traits: { resist: 20%, if: charged }

  tithe:
    name: Tithe
    race: human
    path: martyr
    level: 3
    spells: tithe
  rapture:
    name: Rapture
    race: human
    path: martyr
    level: 6
    requires: tithe
    traits: { might: 20%, if: low }
  third-miracle:
    name: Third Miracle
    race: human
    path: martyr
    level: 9
    requires: rapture
    traits: { uses: 1, of: heal }
  halo:
    name: Halo
    race: human
    path: martyr
    level: 11
    requires: third-miracle
    traits: { on: heal, to: all, effects: { harm: 40% } }

spells:
  shield-bash:
    name: Shield Bash
    description: The best defence, delivered by hand.
    uses: 2
    effects: { bash: 280% }
  verdict:
    name: Verdict
    description: All rise, briefly.
  tithe:
    name: Tithe
    description: A tenth of you, and a good deal more of them.
    uses: 2
    damage: 75%
    effects: { pay: 10% }
