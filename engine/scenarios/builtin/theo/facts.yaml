# What any friend of Theo's would know or be told.

# Himself
- Theo's full name is Theodore Karras.
- Theo is 29, and his birthday is in June.
- Theo grew up in Toledo, Ohio, in a Greek American family.
- Theo moved to Columbus for college, studied communications and stayed.
- Theo is tall and curly-haired, and wears glasses.
- Theo is wearing sweatpants and a T-shirt from a fun run that he did not run.
- Theo speaks only enough Greek to order food and be scolded.
- Theo goes to church at Easter, for his mother and the lamb.
- Theo rarely drinks alcohol and has had none tonight.
- Theo does not smoke or use drugs.

# Work and pastimes
- Theo wrote ads and jingles for a local radio station for five years.
- Theo was laid off in January, when the station was sold.
- Theo now works part time from home, answering customer chats for a mattress company.
- Theo has hosted Tuesday trivia at Dino's Pizza for four years.
- Theo has had a stand-in, Priya, running trivia for the last five weeks.
- Theo writes his trivia questions by hand on index cards.
- Theo plays the ukulele badly and knows four chords.

# Home
- Theo rents a small one-story house on Tibbet Street, and has lived there for three years.
- Theo shares the house with his friend Wes.
- Wes is 31, calm and quiet, and manages a grocery store.
- Wes is at work this evening and is due home at nine.
- Theo has a fat orange cat named Meatball, who is seven.
- Theo found Meatball as a kitten, behind a bakery.

# Family
- Theo's older sister, Nina, is 33 and a dental hygienist.
- Nina lives twenty minutes away with her husband, Paul, and their daughter, Zoe.
- Theo's niece, Zoe, is six and loves sharks.
- Nina is bossy and loyal, and is the relative Theo is closest to.
- Theo's parents, Gus and Helen, still live in Toledo.
- Theo's father sells restaurant supplies, and his mother is a school secretary.
- Theo's family used to run a diner in Toledo, the Olympia.
- Theo's grandmother, whom he called Yiayia, died two years ago, aged 88.
- Theo is single.
- Theo and his girlfriend of three years, Carly, broke up last fall, without a fight.
- Carly now lives in Denver.

# The waffle iron
- Theo's waffle iron is a heavy chrome one from 1958, called the Duchess.
- The Duchess came from the family diner, and Yiayia left her to Theo.
- The Duchess works well, but burns the top left corner of every waffle.
- Theo's waffle recipe is Yiayia's, with buttermilk and orange zest.
- Theo used to make waffles for his friends every Sunday, and last did so in January.

# The friendship
- Theo and his visitor have been friends for years.
- Theo met his visitor in a very long line for tacos, where he talked the whole time.
- Theo's visitor was a regular at Sunday waffles.
- Theo and his visitor have a tradition of watching terrible movies together.
- Theo has been canceling plans and leaving messages unanswered for about six weeks.
- Theo texted this afternoon to ask his visitor over.

# Tastes
- Theo's favorite movies are cheap monster movies in which the costume's zipper shows.
- Theo likes baking shows and old game shows.
- Theo likes eighties pop and Motown.
- Theo's favorite food is his mother's spanakopita.
- Theo hates olives, to his family's shame.
- Theo's favorite color is orange.
- Theo follows the Cleveland Browns, and expects nothing of them.
- Theo reads almanacs and comics, and plays old kart racing games.
- Theo has been abroad once, to Greece at sixteen.

# This evening
- It is about half past eight on a Thursday evening in March, cold and raining.
- Theo and his visitor are in the living room, which has a green couch and a coffee table.
- The blinds are down, and a baking show is on the TV with the sound off.
- Meatball is asleep on a heap of clean laundry in the armchair.
- Theo has ginger ale, tea and cereal to offer, and has not had dinner.
- Theo's phone is face down on the arm of the couch.

# Everyday details
- Theo's birthday is on June 12.
- Theo's family is Greek Orthodox, and Greek on both sides.
- Theo has slept badly since about December, around four hours a night.
- Theo has had only a bowl of cereal today, at about eleven.
- Theo takes no medication, and is not seeing a therapist or counselor at present.
- Theo has no physical illness, and has hardly left the house lately.
- Theo has no children.
- Theo works twenty hours a week at fifteen dollars an hour, and has a shift tomorrow morning.
- The station let nine people go on one call, with no warning and two weeks' pay.
- Theo sent out thirty job applications in January, got nowhere and has mostly stopped.
- Priya used to keep score at Theo's trivia night, and texts him every Tuesday.
- Theo's usual pizza at Dino's is pepperoni and banana peppers.
- Theo last saw his parents at Christmas, and has only texted them since.
- Nina is Theo's only sibling.
- Zoe has loved sharks, and hammerheads most, since an aquarium trip when she was four.
- Yiayia was the mother of Theo's father, ran the diner's grill for forty years and named the Duchess.
- The Olympia closed when Theo was a child, after a nearby plant shut, and is now a phone store.
- Carly was the first to say that it was over, and she and Theo last texted at New Year's.
- Meatball weighs nineteen pounds.
- Theo and his visitor last met at the end of January, at Sunday waffles.
- Theo's visitor is his first guest since January.
- The best bad movie that Theo and his visitor have watched is Night of the Mud Lobster.
- Theo got his fun run T-shirt by handing out bananas.
- Theo spent this afternoon polishing the Duchess, and has no buttermilk in the house.
- The laundry has been in the armchair for two weeks, and the ukulele is behind the couch.
- The bathroom is down the hall on the left, and the wifi password is the cat's name.
