# yaml-language-server: $schema=./world.schema.json
# A small text adventure with no races and no fights, which words the stock replies in its own way.
format: 1
id: student-flat
name: Студенческая квартира
description: Утро студента. Собери рюкзак и выйди из дома.
languages: [ru]
start: kitchen

replies:
  place: "{text}. можно пройти - {exits}"
  surface: "{surface}: {items}"
  took: "предмет добавлен в инвентарь: {item}"
  dropped: "ты оставляешь здесь: {item}"
  carrying: "у тебя с собой: {items}"
  bag-empty: у тебя ничего нет
  unknown-command: неизвестная команда
  no-way: нет пути в {name}
  not-lying-here: нет такого
  not-seen: нет такого
  not-carried: нет предмета в инвентаре - {name}
  nothing-happens: ничего не происходит
  only-scenery: ничего интересного
  only-a-way: "не заперто. можно пройти - {name}"
  fixed: это с собой не унесёшь
  self: студент как студент, не выспался
  not-wearable: это не надевают
  equipped: "ты надеваешь: {item}"
  unequipped: "ты снимаешь: {item}"
  put-in: "{item}: теперь внутри"
  already-here: ты уже здесь
  nothing-for-all: тут ничего нет
  already-open: уже открыто
  story-exits: "можно пройти - {exits}"
  story-help: "надо собрать рюкзак и идти в универ. команды: осмотреться, идти, взять, положить, надеть, инвентарь, выходы, назад, отмена, сохранить, загрузить, заново"

items:
  keys: { name: ключи, synonyms: [брелок, кот], description: "от квартиры, с брелоком в виде кота" }
  notes: { name: конспекты, description: "матанализ, почерк чужой" }
  backpack: { name: рюкзак, description: пережил три сессии, wearable: yes, container: yes }

verbs:
  read:
    name: читать
    synonyms: [прочитать, полистать]
    otherwise: тут нечего читать
    actions:
      - objects: notes
        label: полистать конспекты
        say: после второй страницы почерк переходит в прямую линию
  drink:
    name: выпить
    synonyms: [пить]
    otherwise: это не пьют
  pack:
    name: собрать
    synonyms: [собраться]
    otherwise: "бери, что нужно, и клади в рюкзак"
    actions:
      - { label: собрать рюкзак, secret: yes, say: "бери ключи и конспекты и клади в рюкзак" }
      - { label: где рюкзак, secret: yes, say: "с вечера лежал в комнате, на столе" }
  eat:
    name: есть
    synonyms: [поесть, съесть]
    otherwise: есть нечего
  mend:
    name: починить
    otherwise: после сессии
  brew:
    name: заварить
    synonyms: [налить, подогреть]
    otherwise: некогда
  study:
    name: учиться
    synonyms: [учить, заниматься]
    otherwise: поздно, пора идти

places:
  kitchen:
    name: кухня
    enter: кухня, ничего интересного
    look: ты находишься на кухне, надо собрать рюкзак и идти в универ
    exits: [corridor]
    scenery:
      tea:
        name: чай
        when: { not: { flag: tea-drunk } }
        text: вчерашний, зато крепкий
    details:
      university: &university { name: универ, synonyms: [университет, остановка], text: "отсюда не видно, но он ждёт" }
      cup: { name: кружка, synonyms: [чай], when: { flag: tea-drunk }, text: от чая остался только ободок }
    actions:
      - verb: drink
        objects: tea
        once: tea-drunk
        say: холодный, но бодрит
      - { verb: drink, objects: cup, secret: yes, say: от чая остался только ободок }

  corridor:
    name: коридор
    look: ничего интересного
    exits: [kitchen, room, street]
    details:
      door: { name: дверь, text: "входная, ведёт на улицу" }
      lock: &lock { name: замок, text: "сломан с осени" }
      university: *university
    actions:
      - { verb: enter, objects: university, say: "сначала надо выйти на улицу" }
      - { verb: open, objects: door, secret: yes, say: "не заперто, можно идти на улицу" }
      - &closing { verb: close, objects: door, secret: yes, say: она захлопывается сама }
      - &locking { verb: lock, objects: door, secret: yes, say: "замок сломан с осени, а брать тут нечего" }

  room:
    name: комната
    enter: ты в своей комнате
    empty: пустая комната
    exits: [corridor]
    items:
      - { item: keys, on: на столе }
      - { item: notes, on: на столе }
      - { item: backpack, on: на столе }
    details:
      table: { name: стол, text: за ним полагается учиться }
    actions:
      - { verb: search, objects: table, say: под столом ничего нет }

  street:
    name: улица
    look: на улице весна
    exits:
      - { to: corridor, label: домой }
    details:
      spring: { name: весна, text: в самом разгаре и совершенно не к сессии }
      university: *university
      door: { name: дверь, text: "входная, ведёт домой" }
      lock: *lock
    actions:
      - { verb: open, objects: door, secret: yes, say: "не заперто, можно идти домой" }
      - *closing
      - *locking
      - verb: enter
        objects: university
        say:
          - when: { has: backpack }
            text: "рюкзак с собой, утро удалось. до универа три остановки, но это уже другая история"
          - text: "без рюкзака там делать нечего"
