# yaml-language-server: $schema=../../../world.schema.json
quests:
  word-to-the-elves:
    name: Word to the Elves
    giver: captain-roswitha
    when: { done: fresh-meat }
    offer: Cross the bridge and find their town. Tell them about the seal, quietly. Then come back and show me that it can be done.
    thanks: "Not a hole in you. Then here is something for your ears only: last autumn our council had the seal turned a notch, to send the noise to the elves. It seemed funny at the time. Go back and help them."
    goal: { reach: whisperbough }
    reward: { gold: 60 }
    experience: 1000

  moths-at-the-eyelids:
    name: Moths at the Eyelids
    giver: speaker-ilwen
    when: { done: word-to-the-elves }
    offer: Since the song went sour, moths have been drinking our sleepers' dreams. My mother is down to the one about stairs. Kill two, softly.
    thanks: She smiled this morning. It will be the one about the regatta. Take this; she will not be needing it for a century or so.
    goal: { kill: dream-moth, count: 2 }
    reward: { gold: 70, items: dreamcatcher }
    experience: 1500

  forty-to-the-crate:
    name: Forty to the Crate
    giver: fletcher-tamsin
    when: { done: word-to-the-elves }
    offer: Somebody beyond Silk Hollow is crating up our nightingales. I fletch with what they moult, and I am down to pigeon. Let them out.
    hint: Beat the poacher, then open his cages.
    thanks: They walked home? Good birds. Here is what my teacher wrote about brambles; it works on people too.
    goal: { flag: cages-opened, at: poachers-hide }
    reward: { gold: 80, items: treatise-on-brambles }
    experience: 1500

  the-way-to-the-singer:
    name: The Way to the Singer
    giver: speaker-ilwen
    when: { done: [moths-at-the-eyelids, forty-to-the-crate] }
    offer: Somebody should look in on the Singer. We hid her so well that we have not found her since. One scout got through the Turning Glade, but he came back yawning.
    hint: The scout in the orchard talks in his sleep. Listen, then choose what to follow in the glade.
    clue: sleeping-scout
    thanks: The ants. We have been sending her a cake a week and never wondered who delivered it. Her old harp is here, without its strings. All I can spare is a bowstring.
    goal: { flag: ant-path-found, at: turning-glade }
    reward: { gold: 80, items: [harp-frame, spare-bowstring] }
    experience: 1700

  strings-attached:
    name: Strings Attached
    giver: understudy-fael
    when: { done: the-way-to-the-singer }
    offer: The hedge has not slept since she went flat, and it lets nobody by. A few bars on her harp would do it, if the harp had strings fine enough.
    hint: A harp needs strings, and something in Silk Hollow hums in the wind. The audience is at the Thorn Curtain.
    thanks: You rushed the second bar, but the hedge is no judge. Take my hood. One must protect the throat.
    goal: { flag: thorns-asleep, at: thorn-curtain }
    reward: { gold: 60, items: understudys-hood }
    experience: 1300

  the-last-verse:
    name: The Last Verse
    giver: understudy-fael
    when: { any: [{ quest: strings-attached }, { done: strings-attached }] }
    offer: She is not singing it to sleep any more. It is singing her, and the whole wood is going under. Stop her. Break the lullaby with a spell, and never strike during a rest.
    thanks: She said that we never wrote that song? That we only remembered it? I wish I had not heard that. And our seal points at the orcs, so you had better go and see what we have done to them. The bridge is at Whisperbough.
    goal: { kill: hoarse-singer }
    reward: { gold: 150, items: tuning-fork }
    experience: 2200
