coach-ask-hint = A hint
coach-ask-rule = The rule
coach-slip = At **{ $heap }** you could still win. You took { $taken }, which let PEN leave you { $answer }.
coach-gave-up = At **{ $heap }** you could still win.
coach-answer = At { $heap }, take **{ $better }** and leave { $left }.

coach-hint-finish = Look at { $heap } again. Did PEN need another turn at all?
coach-hint-last = The last stone loses. How do you get from { $heap } to exactly one?
coach-hint-singles = From { $heap } you can leave only single stones, and then they go one by one. Should PEN face an odd number of them, or an even?
coach-hint-twins = One move turns { $heap } into equal pairs. After that, whatever PEN does to one twin, you can do to the other.
coach-hint-classic = Whatever PEN takes, you can make the two takes add up to { $round }. Count up from the last stone in steps of { $round }: where do you land just below { $heap }?
coach-hint-nim =
    See each heap as bundles:
    { $sums }
    Which sizes lack a pair? One heap can mend them all.
coach-hint-squares = From { $heap } you can leave { $reach }. These heaps lose: { $known }. Which is the smallest of yours from which PEN can reach none of those?
coach-hint-fibonacci = { $sums }, in Fibonacci numbers. Which part can you take so that PEN cannot take the next one whole?
coach-hint-wythoff = These heaps lose: { $known }. The next such pair starts with the smallest number not yet used, and its gap is one wider. It is one move from { $heap }.
coach-hint-kayles = Each row plays like a Nim heap: { $worths }. So { $heap } is really { $values }. Which row must change, and to what worth?

coach-rule-classic = Leave one more than a multiple of { $round }, as { $left } = { $rounds } × { $round } + 1. Then make each of PEN's takes up to { $round }.
coach-rule-nim = Split the heaps into bundles of 1, 2, 4, 8, … and leave an even number of each size. Only when that would leave nothing but single stones, leave an odd number of them.
coach-rule-squares = A heap loses if no square leads from it to a smaller losing heap. There is no formula, only the list: { $lost }. Leave one of those.
coach-rule-fibonacci = Write the heap as a sum of 1, 2, 3, 5, 8, 13, …, always using the largest that fits: { $sums }. Take the smallest part, and PEN can never take the next.
coach-rule-wythoff = Leave (1,2), (3,5), (4,7), (6,10), (8,13), … either way round. The smaller heap is the gap × 1.618, rounded down.
coach-rule-kayles = Split the rows' worths into bundles of 1, 2, 4, 8 and leave an even number of each size. Here the worths go from { $values } to { $leftValues }.

lesson-classic-1 = Somebody has to take the last stone. See that it is PEN.
lesson-classic-2 = Whoever faces 5 is lost: take 1, 2 or 3, and the other leaves 1.
lesson-classic-3 = Facing 1 loses, and so does facing 5. What is the next such heap?
lesson-classic-4 = Once you have left a losing heap, make each of PEN's takes up to 4.
lesson-classic-5 = The limit is now 2. What can two takes always be made to add up to?
lesson-classic-6 = A limit of 5. Count up from the last stone in whole rounds.
lesson-classic-7 = Too far to count. Divide, and mind the last stone.
lesson-nim-1 = Single stones go one by one. Leave so many that the last is PEN's.
lesson-nim-2 = Whoever faces 2,2 is lost, whatever they take. Try it on PEN.
lesson-nim-3 = Make the heaps equal and copy PEN. Stop copying when only single stones would be left.
lesson-nim-4 = Two equal heaps cancel out. What is in the way?
lesson-nim-5 = 1,2,3 loses too: any take from it can be answered with twins, or with odd singles.
lesson-nim-6 = See each heap as bundles of 4, 2 and 1. Leave every bundle with a twin.
lesson-nim-7 = Now with bundles of 8. Take from a heap that holds the largest bundle without a twin.
lesson-squares-1 = Here the last stone wins, and a square can be taken whole.
lesson-squares-2 = So never leave PEN a square.
lesson-squares-3 = Facing 2 loses, as they go one by one. So does 5: it leads only to 4 or 1.
lesson-squares-4 = 0, 2, 5 and 7 lose. The next to lose is the first from which no square reaches them. Work upwards.
lesson-squares-5 = 0, 2, 5, 7, 10, 12, 15… Look at their last digits.
lesson-squares-6 = By that pattern, 27 is lost. The pattern is wrong. Why?
lesson-squares-7 = After 22, no heap loses for a long while. Find the next that does.
lesson-fibonacci-1 = Take a third or more, and PEN may take all the rest.
lesson-fibonacci-2 = Facing 3 loses unless you may take it all. So does facing 5.
lesson-fibonacci-3 = 2, 3, 5: each bad heap is the sum of the two before it. What comes next?
lesson-fibonacci-4 = 8 is in reach, but then PEN could take it all. Win the 4 above it as a little game of its own.
lesson-fibonacci-5 = 20 is 13 and 7, and 7 is a game that you have won before.
lesson-fibonacci-6 = Split the heap into Fibonacci numbers, largest first. Begin with the smallest.
lesson-fibonacci-7 = No new idea. Split the heap afresh at every move.
lesson-wythoff-1 = The last stone wins, and you may take from both heaps at once.
lesson-wythoff-2 = So equal heaps are a gift, and so is an empty one. From 1,2 every move makes such a gift.
lesson-wythoff-3 = Taking from both heaps keeps the gap between them.
lesson-wythoff-4 = 1,2 loses, with a gap of 1. The next pair starts at 3, with a gap of 2.
lesson-wythoff-5 = Each losing pair starts with the smallest number not yet used, and its gap is one wider.
lesson-wythoff-6 = Every number is in just one losing pair, but not always as the smaller.
lesson-wythoff-7 = Neither heap's partner is in reach. Go by the gap.
lesson-kayles-1 = A pin from the middle splits a row, and no ball fells pins of two rows.
lesson-kayles-2 = Split the row into equal halves, then copy PEN in the other half.
lesson-kayles-3 = Two rows already. Make them twins.
lesson-kayles-4 = Twin rows cancel out. Deal with the odd one as if it stood alone.
lesson-kayles-5 = Rows of 1, 2 and 3 play like Nim heaps, so together they lose.
lesson-kayles-6 = Longer rows deceive: a row of 4 plays like a single pin.
lesson-kayles-7 = Rows of 1 to 9 are worth 1, 2, 3, 1, 4, 3, 2, 1, 4. Pair off the worths in bundles, as in Nim.
coach-hint-set = { $heaps ->
        [one] From { $heap } you can leave { $reach }. These heaps lose: { $known }. Which of yours leaves PEN no way to reach one of those?
       *[other] Alone, these heaps lose: { $known }. Give each heap a worth, the first of 0, 1, 2… that no heap one move away is worth: { $worths }. So { $heap } is really { $values }. Which heap must change, and to what worth?
    }
coach-rule-set = Work upwards from 0: a heap loses if no move leads from it to a smaller losing heap. Here those are { $lost }. { $heaps ->
        [one] Leave one of them.
       *[other] With several heaps, split their worths into bundles of 1, 2 and 4 (so 3 is 2 and 1), and leave an even number of each. Here the worths go from { $values } to { $leftValues }.
    }
lesson-set-1 = Stones may be left over. Leave PEN some that it cannot take.
lesson-set-2 = Work upwards. Facing 0 loses, and so does 2, from which no move reaches 0. Which is the next heap that reaches neither?
lesson-set-3 = 0, 2, 7, 9, 14… Sooner or later the losing heaps repeat a pattern. Carry it on.
lesson-set-4 = A new set has a new pattern, but the same method. Begin with 0 and 1.
lesson-set-5 = Two heaps. Under any set, twins lose: whatever is done to one can be done to the other.
lesson-set-6 = Give each heap a worth: list the worths of the heaps that one move can leave, and take the first of 0, 1, 2… that is missing. Here a heap of 4 can leave 3, 1 or 0, worth 1, 1 and 0, so it is worth 2. From 0 the worths go 0, 1, 0, 1, 2, 3, 2, and repeat. Equal worths are as good as twins.
lesson-set-7 = The worths are 0, 1, 0, 1, 2, 3, 2 again. See a worth of 3 as 2 and 1, and leave every part with a twin.
