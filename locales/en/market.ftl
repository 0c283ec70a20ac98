command-market = Buy and sell while the other player is away
command-market-browse = See what players are selling
command-market-sell = List an item for sale
command-market-buy = Buy a listing
command-market-cancel = Take back one of your listings
button-market-browse = Market
button-market-buy = Buy { $listing }
button-market-cancel = Take back { $listing }
button-withdraw = Take it back
menu-market = Choose a listing…
not-listed = No "{ $name }" is listed. `/market browse` shows what is.
listing-gone = That listing was sold or taken back. `/market browse` shows what is left.
listing-dear = The only **{ $name }** on sale costs far more than a merchant would ask, so check the price first.
own-listing = That listing is your own. `/market cancel` takes it back.
listing-not-yours = That listing is another player's. You can only take back your own.
too-many-listings = You already have { $most } listings, which is the most. Take one back, or wait for a sale.
market-title = Market · { $total ->
        [one] { $total } listing
       *[other] { $total } listings
    }
market-empty = Nothing is listed. You can list something with `/market sell`.
listing-line = { $number } · ×{ $count } at { $price } gold each · { $seller }
recent-prices = Recent prices: { $prices }
listed = Listed as { $number }: **{ $item }** at { $price } gold each, { $total } in all.
delisted = Back in your bag: **{ $item }**.
market-bought = Bought **{ $item }** from { $seller } for { $gold } gold.
notice-market-sale = ⚖️ **{ $name }** bought your { $items } on the market for { $gold } gold.
