command-market = Купувай и продавай, докато другия играч го няма
command-market-browse = Виж какво продават и търсят играчите
command-market-sell = Обяви предмет за продан
command-market-buy = Купи по обява, изцяло или отчасти
command-market-cancel = Оттегли своя обява, заявка или трампа
button-market-browse = Пазар
button-market-cancel = Оттегли { $listing }
button-withdraw = Вземи обратно
menu-market = Избери предложение…
not-listed = Няма обява за „{ $name }“. `/market browse` показва какво има.
listing-gone = Тази обява е изпълнена или оттеглена. `/market browse` показва какво е останало.
listing-cheap = ⚠️ Истинската цена е **{ $worth }**, над два пъти повече от твоята. Можеш да оттеглиш обявата, докато никой не е купил.
listing-dear = Единствената обява за „{ $name }“ е много по-скъпа, отколкото при търговец. Първо провери цената.
own-listing = Тази обява е твоя. `/market cancel` я оттегля.
listing-not-yours = Тази обява е на друг играч. Можеш да оттегляш само своите.
too-many-listings = Вече имаш { $most ->
        [one] { $most } обява
       *[other] { $most } обяви
    }, а повече не може. Оттегли някоя или изчакай продажба.
market-title = Пазар · { $total ->
        [one] { $total } обява
       *[other] { $total } обяви
    }
market-empty = Няма обяви. Можеш да продадеш, заявиш или размениш нещо.
market-line-listing = { $number } · ×{ $count } по { $price ->
        [one] { $price } монета
       *[other] { $price } монети
    } · { $seller }
recent-prices = Последни цени: { $prices }
market-posted-listing = Обява { $number }: **{ $item }** по { $price ->
        [one] { $price } монета
       *[other] { $price } монети
    }, общо { $gold }.
delisted = Обратно в торбата ти: **{ $item }**.
market-took-listing = Купуваш **{ $item }** от { $seller } за { $gold ->
        [one] { $gold } монета
       *[other] { $gold } монети
    }.
notice-market-sale = ⚖️ **{ $name }** купи от теб { $items } на пазара за { $gold ->
        [one] { $gold } монета
       *[other] { $gold } монети
    }.
command-market-order = Предложи злато за предмет: заявката чака продавач
command-market-swap = Предложи един предмет за друг: трампата чака желаещ
command-market-fill = Изпълни чужда заявка или приеми трампа
command-market-mine = Виж своите обяви, заявки и трампи
option-give = Какво даваш
option-get = Какво искаш в замяна
option-market-fill-listing = Коя заявка или трампа
option-market-cancel-listing = Коя обява, заявка или трампа
button-market-mine = Моите
button-whole-market = Целият пазар
button-market-post = Обяви
button-market-ask = Въведи число…
menu-market-item = Търсене и предлагане на предмет…
menu-market-pick = Избери предмет…
menu-market-shelf = Друг рафт…
market-kind-listing = Продажба
market-kind-order = Заявка
market-kind-swap = Трампа
market-post-listing = Продай
market-post-order = Заяви
market-post-swap = Размени
market-take-listing = Купи { $listing }
market-take-order = Продай { $listing }
market-take-swap = Размени { $listing }
market-change-price = Промени цената…
market-change-count = Промени броя…
market-lacking = Каквото ти липсва
market-fillable = Търси се нещо твое
market-giving = Предлагат
market-asking = Търсят
market-nobody = Засега никой.
market-you-have = В торбата ти: { $have }
market-line-order = { $number } · купува ×{ $count } по { $price } · { $seller }
market-line-swap = { $number } · ×{ $count } срещу { $other } · { $seller }
market-line-swap-asking = { $number } · дава { $other } ×{ $count } · { $seller }
market-mine-title = Твоите предложения · { $count }/{ $most }
market-mine-empty = Нямаш обяви, заявки или трампи.
market-pick-give = Какво даваш?
market-pick-get = Какво искаш?
market-pick-none = В торбата ти няма нищо за търгуване.
shelf-trophies = Трофеи
shelf-potions = Отвари
shelf-gear = Снаряжение
shelf-other = Други неща
market-draft =
    Даваш: **{ $gives }**
    Получаваш: **{ $gets }**
market-draft-each = Цена за брой: { $price }.
market-draft-met = ⚡ Ще се изпълни веднага: ×{ $count }
market-draft-waits = Ще чака, докато някой го приеме.
market-posted-order = Заявка { $number }: **{ $item }** по { $price } за брой. Пазарът пази { $gold ->
        [one] { $gold } монета
       *[other] { $gold } монети
    }.
market-posted-swap = Трампа { $number }: даваш **{ $item }** срещу **{ $other }**.
market-took-order = Продаваш **{ $item }** на { $seller } за { $gold ->
        [one] { $gold } монета
       *[other] { $gold } монети
    }.
market-took-swap = Разменяш **{ $other }** за **{ $item }** с { $seller }.
market-more-fills = Още сделки, вписани в `/ledger`: { $count }.
market-today = ⚖️ Предложения за теб: { $count }
market-news = 📣 На пазара се търси: { $items }
listing-short = Останал брой в това предложение: { $left }. Вземи толкова или по-малко.
check-terms = За „{ $name }“ има едно такова предложение. Първо провери условията.
market-is-order = { $number } е заявка: авторът ѝ купува. Можеш да му продадеш с `/market fill`.
market-is-listing = { $number } е обява: авторът ѝ продава. Можеш да купиш с `/market buy`.
meets-own = Това би срещнало собственото ти предложение { $number }, а никой не търгува със себе си. Първо го оттегли.
swap-same = От двете страни е един и същ предмет. Избери друг в замяна.
reason-order = заявка на пазара
reason-swap = предложена трампа
reason-market-swap = трампа на пазара
notice-market-order = ⚖️ **{ $name }** изпълни заявката ти: { $items } за { $gold ->
        [one] { $gold } монета
       *[other] { $gold } монети
    }.
notice-market-swap = 🔄 **{ $name }** прие трампата ти. Получаваш: { $items }.
notice-market-returned = ⚖️ Светът има нова версия, затова заявката или трампата ти е оттеглена. Върнато: { $goods }.
audit-escrow = Сметките на пазара също излизат. Той пази злато: { $gold }, предмети: { $items }.
audit-escrow-line = **{ $name }** (герой { $hero } в { $world }), { $asset }: пазарът пази { $held }, а по сметките му са { $entered }.
