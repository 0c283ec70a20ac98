# yaml-language-server: $schema=../../../world.schema.json
strata:
  garrison:
    name: The Garrison
    text: Nobody has told the fort that the war is over, or which war. You will do as the enemy.
    description: Monsters have triple defence and hit 15% harder. A parry breaks the attacker's guard.
    hero:
      traits: { on: parry, effects: breakGuard }
    monsters: { offence: 115%, defence: 300% }
    encounters:
      - shield-and-bolt
      - changing-the-guard
      - barrack-reveille
      - kit-issue
      - awkward-squad
      - knight-errant
      - firing-party
      - storming-party
      - the-last-dispatch
      - old-margery
    events:
      - armoury
      - last-years-hero
      - recruiting-table
      - iron-rations
      - fort-map-room

encounters:
  changing-the-guard:
    name: Changing the Guard
    description: Both are solid plate, but one is always off duty. Hit that one.
    monsters: [duty-sentry, relief-sentry, guardroom-corporal]
  barrack-reveille:
    name: Reveille
    description: They sleep until something hurts. The bugle, in round 3, hurts.
    monsters: [top-bunk, bottom-bunk, flat-bugler]
  kit-issue:
    name: Kit Issue
    description: The recruit throws any shield that he is issued. Dent it before he does.
    monsters: [stores-quartermaster, throwing-recruit]
  awkward-squad:
    name: The Awkward Squad
    description: Shouted at, they hit harder and forget to duck. Let the sergeant shout.
    monsters: [private-left, private-other-left, square-sergeant]
  firing-party:
    name: The Firing Party
    description: One parry does for a volley. But whoever you hit falls out of step.
    rank: elite
    monsters: [rank-musketeer, rank-musketeer, rank-musketeer, volley-ensign]
  storming-party:
    name: The Storming Party
    description: They take you for the gate. If your guard breaks, they all pile in.
    rank: elite
    monsters: [gate-ram, forlorn-hope, ladder-grenadier]
  the-last-dispatch:
    name: The Last Dispatch
    description: The courier brings peace in round 6, if the barrage and you let him live.
    rank: guardian
    patience: 20
    monsters: [untold-general, staff-adjutant, armistice-courier]
  old-margery:
    name: Old Margery
    description: All iron, until she recoils. Parry the shot, and you have one round.
    rank: guardian
    patience: 20
    monsters: [margery-bombard, master-gunner, powder-monkey]

events:
  recruiting-table:
    name: The Recruiting Table
    text: The fort is short of men, and shorter still of enemies. There is a form for each.
    choices:
      - label: Enlist as a soldier
        health: -15%
        traits: { on: guard, effects: { shield: 3% } }
        after: Six hours of standing still, under a professional.
      - label: Enlist as the enemy
        obols: 40
        fight: firing-party
        after: You are paid in advance, for reasons that soon become clear.
  iron-rations:
    name: Iron Rations
    text: The biscuit was baked for the first siege. Part of the north wall is made of it.
    choices:
      - label: Eat one
        health: 35%
        maxHealth: -15
        after: It is filling. You had more teeth than you needed.
      - label: Wear one
        defence: 2
        offence: -3
        after: It will stop anything, including your arm.
  fort-map-room:
    name: The Map Room
    text: The staff have a plan for every war but this one. Two have never been tried, as their authors did not come back.
    choices:
      - label: The Last Stand
        offence: -2
        traits: { resist: 15%, if: outnumbered }
        after: Step one is to be surrounded.
      - label: The Surprise Attack
        maxHealth: -25
        traits: { on: start, to: all, effects: breakGuard }
        after: It calls for leaving the rations behind.

monsters:
  duty-sentry:
    name: Sentry
    description: Plain blows double, then his guard drops.
    kind: undead
    icon: guards
    health: 72
    offence: 7
    defence: 6
    pattern: [musket-butt, strike, strike]
    traits:
      - { on: plain, to: self, effects: breakGuard }
      - { might: 100%, with: plain }
  relief-sentry:
    name: Relief
    description: Plain blows double, then his guard drops.
    kind: undead
    icon: visored-helm
    health: 72
    offence: 7
    defence: 6
    pattern: [strike, strike, musket-butt]
    unaware: yes
    traits:
      - { on: plain, to: self, effects: breakGuard }
      - { might: 100%, with: plain }
  guardroom-corporal:
    name: Corporal
    kind: undead
    icon: corporal
    health: 55
    offence: 5
    pattern: [halt-password, strike, on-a-charge]
  top-bunk:
    name: Top Bunk
    kind: undead
    icon: bunk-beds
    health: 75
    offence: 7
    defence: 1
    pattern: [barrack-snore]
    unaware: yes
    phases:
      - below: 99%
        say: He is up, and he wants to know who did that.
        pattern: [thrown-boot, strike, on-a-charge, strike]
  bottom-bunk:
    name: Bottom Bunk
    kind: undead
    icon: night-sleep
    health: 75
    offence: 7
    defence: 1
    pattern: [barrack-snore]
    unaware: yes
    phases:
      - below: 99%
        say: He is up, and he wants to know who did that.
        pattern: [strike, thrown-boot, strike]
  flat-bugler:
    name: Bugler
    kind: demon
    icon: bugle-call
    health: 85
    offence: 6
    pattern: [on-a-charge, strike, flat-reveille, strike]
  stores-quartermaster:
    name: Storeman
    kind: undead
    icon: wooden-crate
    health: 105
    offence: 6
    defence: 1
    pattern: [sign-for-shields, strike, strike]
  throwing-recruit:
    name: Recruit
    kind: mortal
    icon: shield-bash
    health: 115
    offence: 6
    pattern: [halt-password, strike, returned-kit]
  private-left:
    name: Left
    description: Takes 150% more while in a rage.
    kind: undead
    icon: boots
    health: 100
    offence: 6
    defence: 3
    pattern: [musket-butt, strike, strike]
    traits: { frail: 150%, if: raging }
  private-other-left:
    name: Other Left
    description: Takes 150% more while in a rage.
    kind: undead
    icon: boot-stomp
    health: 100
    offence: 6
    defence: 3
    pattern: [strike, halt-password, strike, musket-butt]
    traits: { frail: 150%, if: raging }
  square-sergeant:
    name: Sergeant
    kind: demon
    icon: shouting
    health: 55
    offence: 5
    pattern: [parade-ground-voice, strike, strike]
  rank-musketeer:
    name: Musketeer
    description: The first blow on him breaks his guard.
    kind: undead
    icon: musket
    health: 70
    offence: 7
    defence: 1
    pattern: [fixed-bayonet, ragged-volley, ramming-home]
    traits: { on: struck, times: 1, to: self, effects: breakGuard }
  volley-ensign:
    name: Ensign
    kind: mortal
    icon: saber-and-pistol
    health: 75
    offence: 6
    pattern: [on-a-charge, strike, strike]
  gate-ram:
    name: Ram
    kind: elemental
    icon: siege-ram
    health: 105
    offence: 6
    defence: 2
    pattern: [heave-ho, ram-backswing, strike]
  forlorn-hope:
    name: Forlorn Hope
    description: Hurts you at once if your guard breaks.
    kind: undead
    icon: swordman
    health: 75
    offence: 6
    defence: 1
    pattern: [strike, on-a-charge, strike, strike]
    traits: { on: break, effects: { harm: 220% } }
  ladder-grenadier:
    name: Grenadier
    description: Hurts you at once if your guard breaks.
    kind: undead
    icon: grenade
    health: 75
    offence: 6
    pattern: [fizzing-grenade, strike, strike, strike]
    traits: { on: break, effects: { harm: 220% } }
  untold-general:
    name: General
    description: Resists 40% until his rage is dispelled.
    kind: undead
    icon: medal-skull
    health: 175
    offence: 6
    defence: 1
    pattern: [generals-sabre, own-barrage, strike, own-barrage, strike, halt-password]
    traits:
      - { on: start, effects: { rage: 40%, rounds: 50 } }
      - { resist: 40%, if: raging }
  staff-adjutant:
    name: Adjutant
    kind: undead
    icon: spyglass
    health: 70
    offence: 5
    pattern: [halt-password, strike, strike, musket-butt]
  armistice-courier:
    name: Courier
    kind: mortal
    icon: envelope
    health: 35
    offence: 5
    pattern: [getting-his-breath, getting-his-breath, getting-his-breath, getting-his-breath, getting-his-breath, war-is-over]
  margery-bombard:
    name: Margery
    kind: elemental
    icon: field-gun
    health: 115
    offence: 7
    defence: 8
    pattern: [ramming-home, margerys-shot]
    phases:
      - below: 45%
        say: Margery cracks from end to end. She now fires in every direction.
        pattern: [margery-bursts, ramming-home]
  master-gunner:
    name: Gunner
    kind: undead
    icon: cannon-ball
    health: 105
    offence: 7
    pattern: [lit-linstock, strike, fizzing-grenade]
  powder-monkey:
    name: Powder Monkey
    kind: beast
    icon: monkey
    health: 70
    offence: 5
    pattern: [on-a-charge, strike, strike]

moves:
  musket-butt:
    name: Butt Stroke
    tell: By numbers, and this is three.
    answer: guard
    damage: 340%
  halt-password:
    name: Password
    tell: Nobody knows it, so every answer is wrong.
    answer: hold
    damage: 260%
  on-a-charge:
    name: On Report
    tell: You are improperly dressed for an enemy.
    answer: spell
    damage: 150%
  barrack-snore:
    name: Snores
    tell: He sleeps with his bayonet.
    answer: hold
    damage: 60%
  thrown-boot:
    name: Boot
    tell: It has been worn since the first war.
    answer: guard
    damage: 330%
  flat-reveille:
    name: Reveille
    tell: He knows three of the notes.
    answer: spell
    strikes: 0
    to: everyone
    effects: { harm: 100% }
  sign-for-shields:
    name: "Shields, One"
    tell: One each, to be signed for.
    answer: spell
    strikes: 0
    to: allies
    effects: { shield: 30% }
  returned-kit:
    name: Shield Throw
    tell: Whatever is left of it; nobody said what it was for.
    answer: none
    effects: { bash: 100% }
  parade-ground-voice:
    name: Horrible Lot
    tell: He has never seen such a shower.
    answer: spell
    strikes: 0
    to: allies
    effects: { rage: 30%, rounds: 2 }
  fixed-bayonet:
    name: Present
    tell: The bayonet is on the end that faces you.
    answer: hold
    damage: 120%
  ragged-volley:
    name: Fire
    tell: All together, in theory.
    answer: guard
    damage: 400%
  ramming-home:
    name: Reloads
    tell: There are forty-two motions, and he skips none.
    answer: none
    strikes: 0
  heave-ho:
    name: Heave
    tell: It is aimed at your hinges.
    answer: guard
    damage: 200%
    effects: breakGuard
  ram-backswing:
    name: Backswing
    tell: Push it, and it will come back.
    answer: hold
    effects: breakGuard
  fizzing-grenade:
    name: Grenade
    tell: He was told to count to ten, and is on his second go.
    answer: spell
    damage: 250%
  generals-sabre:
    name: Sabre
    tell: It will all be over by the holidays.
    answer: guard
    damage: 400%
  own-barrage:
    name: Barrage
    tell: He calls it down on the only position on his map.
    answer: spell
    to: everyone
    damage: 260%
  getting-his-breath:
    name: Pants
    tell: He has run for ninety years; give him a moment.
    answer: none
    strikes: 0
  war-is-over:
    name: It Is Over
    tell: He has got the envelope open.
    answer: none
    strikes: 0
    to: everyone
    effects: [dispel, { pay: 100% }]
  margerys-shot:
    name: Round Shot
    tell: They have only the one, so please do not keep it.
    answer: guard
    damage: 500%
  margery-bursts:
    name: Backfire
    tell: Most of it will come out of the sides.
    answer: guard
    to: everyone
    damage: 450%
    effects: { pay: 12% }
  lit-linstock:
    name: Linstock
    tell: The lit end is the one nearest to you.
    answer: hold
    damage: 220%
