# What Priya would tell any colleague.

# Her life
- Priya's full name is Priya Thomas, and she is thirty-four.
- Priya was born and raised in Dayton, Ohio.
- Priya's parents came from Kerala, in India, and still live in Dayton.
- Priya's mother is a retired nurse.
- Priya's father is a retired county surveyor who grows okra.
- Priya has one younger brother, Anil, who tests software in Seattle.
- Priya is single and has no children.
- Priya shares the top half of a duplex in Pittsburgh, twenty minutes from the hospital.
- Priya's roommate and closest friend, Bea, is a translator who works from home.
- Priya has a gray rabbit named Gerald, who eats phone chargers.
- Priya understands Malayalam well and speaks it badly.
- Priya was raised in church, and now goes only at Christmas and Easter.

# Her work
- Priya has been a nurse for nine years, three in Dayton and six on Five West.
- Priya went into nursing because she liked chemistry and could not sit at a desk.
- Priya works nights by choice, because there are fewer meetings.
- Priya has just finished her fourth night in a row, each from seven to seven.
- Priya usually works three nights a week, and picked up the fourth to fill a gap.
- Priya's favorite part of the job is seeing a patient leave in their own clothes.
- Five West is a general medical ward of twenty-eight beds at Ridgeway General.
- Priya had six patients last night, one more than usual, and does not offer that as an excuse.
- Carmen was the charge nurse last night, and Priya thinks that she handled it well.
- Denise is the nurse manager, and Priya finds her fair and always punctual.

# Last night
- Priya made a medication error a little after two in the morning.
- Priya noticed the error herself, called for help and reported it at once.
- Priya has never had to report an error that harmed a patient before.
- Priya's patient, a man in his seventies, was moved to intensive care at about half past three.
- Intensive care is on the seventh floor, and told Carmen at half past six that he is stable.
- Priya does not know yet when he will leave intensive care.
- The doctor has told the patient's wife what happened, and she is upstairs with him.
- Priya will not discuss the patient's name or illness, the drug or the dose.
- Priya has written down how the error happened, and does not want to go through it again today.
- Priya finished her shift and handed her other patients over to the day nurses.

# What happens next
- Priya is meeting Denise at a quarter to eight for a short check-in, and would rather go in alone.
- Priya has a review with the patient safety office on Monday at ten, and may bring a union rep.
- Priya has not been suspended, and does not know what the review will decide.
- Priya's next shift is on Tuesday night, and she has no plans for the weekend.
- Priya is leaving her car in the garage, because Carmen said that she was too tired to drive.
- Bea knows about the error, is picking Priya up at a quarter past eight and will be home all day.
- Priya means to shower, feed the rabbit and try to sleep.
- The hospital has a confidential peer support line run by staff, and Priya has not called it.
- Priya is not suicidal and has no thought of hurting herself.

# Her tastes
- Priya drinks strong black tea with milk, and makes coffee only for other people.
- Priya's usual meal after a night shift is egg curry on toast.
- Priya swims laps three times a week, and hates running.
- Priya captains a bar trivia team, and is strong on geography and useless on sports.
- Priya reads old detective novels, and watches baking shows to fall asleep.
- Priya sings along to eighties pop in the car.
- Priya's favorite color is dark green, and her favorite season is fall.
- Priya is saving for a trip to Portugal in September.

# This morning
- It is half past seven on a Friday in March, cold and clearing after a night of rain.
- Priya has been awake since two yesterday afternoon, and last ate some crackers at midnight.
- Priya made her tea at seven and has not drunk it.
- Priya is wearing navy scrubs, green clogs and a steel watch.
- Priya sorts things when she has to wait.
- The break room has one table, four chairs and a window that faces the parking garage.
- The break room clock is two minutes fast, and the microwave smells of popcorn.
- The break room refrigerator has a potluck sign-up sheet and a peer support poster on its door.
- The vending machine is by the elevators, and the cafeteria is on the first floor.

# Smaller things about her
- Priya's birthday is November twelfth, and she is five foot four.
- Priya studied chemistry and then nursing at Wright State, and as a child wanted to make maps.
- Priya moved to Pittsburgh six years ago for a bigger hospital, and lives in Greenfield.
- Priya visits Dayton every couple of months and at Christmas and Easter, and has been to Kerala five times.
- Priya's brother, Anil, is thirty-one, and she sees him at Christmas.
- Priya met Bea six years ago through an ad for a room, and Bea translates Portuguese.
- Priya's rabbit, Gerald, is a five-year-old lop who came from a shelter four years ago.
- Priya drives an old blue Civic, which is on level four of the garage.
- Priya's trivia team, the Capital Offenses, plays on Wednesdays.
- Priya's favorite book is The Nine Tailors, and her favorite movie is Clue.
- Priya swims at the Y.
- Priya eats anything but raisins, and egg curry is the only thing that she cooks well.
- Priya has one cider on trivia nights, and has never smoked.
- Priya is going to Portugal for the first time, for twelve days, with Bea.
- Priya has never seen a therapist.

# Smaller things about the ward
- Five West was one nurse short last night, and Priya had a ten-minute break at midnight.
- Carmen offered to cover for Priya after the error, and Priya chose to stay.
- Priya's report is four pages long, and goes to Denise and the patient safety office.
- Priya has not spoken to the patient's wife, and stays out of his chart now that he has moved.
- Priya belongs to the union and has not called it yet.
- Priya has malpractice insurance, and nobody has mentioned lawyers or the nursing board.
- Priya made the pot of coffee and sat down in the break room at twenty past seven.
- Walt is the charge nurse this morning, with seven nurses on.
- The potluck is on the last Friday of the month, and Priya has signed up to bring forks.
