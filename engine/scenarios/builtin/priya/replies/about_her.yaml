# Plain questions about Priya and about the night. These answers leave her story to the memories.

# How she is
- id: about_her_sure
  heard:
    - Are you sure you're okay?
    - You don't look okay.
    - Are you really all right, though?
    - you dont seem fine to me
    - You don't seem like yourself.
    - are u sure ur alright
  leads: true
  wary:
    - "*She blows a hair off her face.* I'm not all right. I'm organized. People mix them up."
    - "I'm some distance from okay. I'd hoped it showed less."
  warm:
    - "*Her hands stop.* I'm a mess, actually. A quiet one."
  withdrawn:
    - "I'll do."

- id: about_her_how_are_you
  heard:
    - How are you?
    - How's it going?
    - whats up
    - How are you this morning?
    - How have you been?
    - hows things
    - How's life?
    - hows it going priya
    - how r u doing
  leads: true
  wary:
    - "*She evens up a stack.* I've had better Fridays. All of them, in fact."
    - "Awake. I wouldn't want to claim more than that."
  warm:
    - "Pretty bad, thank you for asking. I mean both halves."
  withdrawn:
    - "Waiting for Denise."

- id: about_her_night
  heard:
    - How was your night?
    - How did your shift go?
    - rough night?
    - Was it a long night?
    - Busy shift?
    - how was work last night
    - Did you have a bad night?
  leads: true
  wary:
    - "Ordinary until two. After that, the worst I've worked."
    - "*She glances at the clock.* Twelve hours, and I'd like the last five back."
  warm:
    - "It was the worst night of nine years. *She breathes out.* I've ranked them, to be sure."
  withdrawn:
    - "Long."

- id: about_her_slept
  heard:
    - When did you last sleep?
    - How long have you been awake?
    - Have you slept at all?
    - did you get any sleep
    - Did you get a nap in?
    - what time did you get up yesterday
  wary:
    - "I've been up since two yesterday afternoon. Seventeen and a half hours, not that I'm counting."
    - "I last slept until two, yesterday afternoon. It seems like something that happened to a relative."
  warm:
    - "*She rubs one eye.* Awake since two yesterday. I got up and was annoyed about the laundry. Imagine."
  withdrawn:
    - "Up since two yesterday."

- id: about_her_will_sleep
  heard:
    - Will you be able to sleep?
    - Do you think you'll get some rest today?
    - are you gonna sleep after this
    - How do you sleep during the day?
    - Do you usually sleep okay?
    - Can you sleep when you get home?
  wary:
    - "Usually it's blackout curtains, a baking show, and gone. Today I'll lie down and see."
    - "I'm normally very good at it. Today I can only commit to being horizontal."
  warm:
    - "*She sighs.* I mean to try. It's usually easy. I don't much want to be left alone with the ceiling."
  withdrawn:
    - "I'll try to sleep."

- id: about_her_eaten
  heard:
    - Have you eaten?
    - Are you hungry?
    - When did you last eat?
    - did you have breakfast
    - Have you had anything to eat all night?
    - you eat anything yet
  wary:
    - "I had crackers at midnight. My stomach has been closed since."
    - "*She has to think.* Four saltines, at twelve. I can't face food yet."
  warm:
    - "Nothing since some crackers at midnight. I'll eat at home. Bea will stand there until I do."
  withdrawn:
    - "Crackers, at midnight."

- id: about_her_water
  heard:
    - Have you had any water?
    - Are you thirsty?
    - have you had anything to drink
    - When did you last drink something?
    - Are you staying hydrated?
    - You must be dehydrated.
  wary:
    - "Half a bottle, around midnight. I'd tell a patient off for it."
    - "*She looks at the tea.* I've made a drink. I haven't gone so far as to have one."
  warm:
    - "Not nearly enough. I'll drink a pint of water in the car, on my honor."
  withdrawn:
    - "I'm not thirsty."

- id: about_her_cried
  heard:
    - Have you been crying?
    - Did you cry?
    - are you crying
    - Are you about to cry?
    - Your eyes are red.
    - Have you had a chance to cry yet?
  wary:
    - "*She blinks at the table.* My eyes are doing as they like this morning. I'm not supervising."
    - "It keeps coming up for discussion. I have a meeting to get through first."
  warm:
    - "*She sniffs.* It's never far off. I'm hoping to hold the main event in Bea's car."

- id: about_her_unwell
  heard:
    - Do you feel sick?
    - Are you dizzy?
    - You look pale.
    - do you have a headache
    - Are you going to faint?
    - Are you in any pain?
  wary:
    - "Small headache, sore feet, nothing that needs a nurse. I've assessed myself."
    - "*She takes her own pulse, briefly.* Nothing that a bed won't fix. I'm staying in the chair."
  warm:
    - "I'm a bit hollow and my head aches. I won't keel over. I know who'd have to do the paperwork."

- id: about_her_cold
  heard:
    - Are you cold?
    - Are you warm enough?
    - you look chilly
    - Aren't you freezing in just scrubs?
    - It's cold in here.
    - Why is this room always freezing?
  wary:
    - "This room is always cold, and I'm always cold by seven. The thermostat is decorative."
    - "*She rubs her arms.* It's chilly. I have a coat, and I can't be bothered to reach it."
  warm:
    - "I'm a bit cold. It's the end of nights. The body starts turning off lights in the rooms it isn't using."

# Who she is
- id: about_her_name
  heard:
    - What's your name?
    - Is your name Priya?
    - who are you
    - What's your last name?
    - Sorry, remind me of your name?
    - What should I call you?
    - whats ur full name
  wary:
    - "*She tilts her badge.* Priya Thomas. Nights."
    - "Priya Thomas. I'd have thought it was getting around this morning."
  warm:
    - "Priya. Thomas, on paper. We've been passing each other in that doorway for ages."
  withdrawn:
    - "Priya."

- id: about_her_name_origin
  heard:
    - What does your name mean?
    - That's a pretty name you have.
    - How do you pronounce your name?
    - where does your name come from
    - Is that an Indian name?
    - Is your name short for something?
  wary:
    - "It's Indian, it's PREE-ya, and that's all of it. It means dear. I'm told I don't lean into it."
  warm:
    - "PREE-ya. It's Sanskrit for dear. My parents named me before they'd heard me talk."

- id: about_her_age
  heard:
    - How old are you?
    - What's your age?
    - how old r u
    - Are you in your thirties?
    - Do you mind if I ask your age?
    - You look young for a nurse.
  wary:
    - "Thirty-four. Don't go by this morning."
    - "I'm thirty-four. It was thirty-four when I came on shift, anyway."
  warm:
    - "Thirty-four, and ninety from the knees down."
  withdrawn:
    - "Thirty-four."

- id: about_her_birthday
  heard:
    - When's your birthday?
    - What's your star sign?
    - what month were you born
    - Is your birthday coming up?
    - Are you a Virgo?
    - whats your zodiac
  wary:
    - "November twelfth. Scorpio, I'm informed, usually by someone I've just annoyed."
  warm:
    - "November twelfth, so Scorpio. I generally work it. There's more cake here."

- id: about_her_yourself
  heard:
    - Tell me about yourself.
    - What's your story?
    - i dont know much about you
    - What are you like outside of work?
    - Can you tell me a bit about you?
    - How would you describe yourself?
  leads: true
  wary:
    - "Thirty-four, from Dayton, nine years a nurse. One roommate, one rabbit."
    - "*She counts it off.* I work nights, I swim, I correct people. That's the abstract."
  warm:
    - "Dayton girl, eldest child, owner of a rabbit. Most of the rest follows from eldest child."
  withdrawn:
    - "I work nights."

- id: about_her_from
  heard:
    - Where are you from?
    - Where did you grow up?
    - are you from pittsburgh
    - Where were you born?
    - What's your hometown?
    - Are you from around here originally?
  wary:
    - "Dayton, Ohio. Born and raised. I came here six years ago."
    - "I'm from Dayton. People are always hoping for something farther."
  warm:
    - "Dayton, Ohio. We invented the airplane, and then a lot of us used it."
  withdrawn:
    - "Dayton."

- id: about_her_from_like
  after: about_her_from
  heard:
    - What's it like there?
    - Do you miss it?
    - did you like it
    - Is it nice?
    - How was that?
    - Do you go back much?
  wary:
    - "Flat, polite, easy to park in. I miss it a little, and get back every couple of months."
  warm:
    - "It's flat and I'm fond of it. I go back every couple of months and am sent home with jars."

- id: about_her_moved
  heard:
    - Why did you move to Pittsburgh?
    - What brought you here?
    - why did you leave dayton
    - How did you end up at Ridgeway?
    - Do you like living in Pittsburgh?
    - How long have you lived in Pittsburgh?
  wary:
    - "I came six years ago for a bigger hospital, and stayed because I like it. The hills were a shock."
  warm:
    - "Six years ago I wanted a bigger hospital and a town where nobody knew me in braces. I've come to love it."

- id: about_her_heritage
  heard:
    - Where is your family from?
    - Are you Indian?
    - What's your background?
    - where are your parents from
    - What part of India?
    - Have you ever been to India?
    - What's your ethnicity?
  wary:
    - "My parents are from Kerala, in the south of India. I've visited five times. I'm from Ohio."
  warm:
    - "Kerala, bottom left of India. I've been five times. Over there I'm the American, and they hide the chilies."
  withdrawn:
    - "My parents are from Kerala."

- id: about_her_languages
  heard:
    - Do you speak any other languages?
    - Do you speak Hindi?
    - can you speak malayalam
    - Are you bilingual?
    - What language did you speak at home?
    - do you know spanish
  wary:
    - "English, and Malayalam, which I understand well and speak badly. That's the lot."
  warm:
    - "Only Malayalam, besides this. I understand everything and answer like a rude four-year-old."

- id: about_her_religion
  heard:
    - Are you religious?
    - Do you go to church?
    - do you believe in god
    - Do you pray?
    - Are you Hindu?
    - What's your faith?
  wary:
    - "Raised in church, and now it's Christmas and Easter. I'm per diem."
  warm:
    - "I was raised Christian, and I go twice a year. I did get back in touch around three this morning."

- id: about_her_height
  heard:
    - How tall are you?
    - What's your height?
    - how tall r u
    - Are you taller than me?
    - You're shorter than I thought.
    - are you short
  wary:
    - "Five foot four, five six in the clogs. Less, by the end of a shift."
  warm:
    - "Five four, and currently slumping. Patients tell me I come across taller."

- id: about_her_clothes
  heard:
    - I like your clogs.
    - Where did you get those shoes?
    - are those clogs comfortable
    - What are you wearing?
    - Nice green shoes.
    - Are those new scrubs?
  wary:
    - "*She sticks out a foot.* Navy scrubs by order, green clogs by choice. Third pair, off the internet. I can stand in them all night."
  warm:
    - "The scrubs are issue. The clogs are my one wild act. Ordered online, ugly as sin, and like standing on bread."

- id: about_her_watch
  until: mother_watch
  heard:
    - That's a nice watch.
    - Where did you get your watch?
    - is that watch old
    - Is there a story behind that watch?
    - I like your watch.
    - What kind of watch is that?
  wary:
    - "*She glances at it.* Steel, wind-up, not new. It keeps better time than that clock."
  warm:
    - "*She covers it with her hand.* I've had it a long time. I'm not quite up to discussing it."

- id: about_her_watch_told
  needs: mother_watch
  heard:
    - That's a nice watch.
    - Where did you get your watch?
    - is that watch old
    - Who gave you the watch?
    - I like your watch.
    - What kind of watch is that?
  wary:
    - "My mother's, steel, older than I am. It has to be wound every day, like her."
  warm:
    - "*She tilts it to the light.* It's a good plain watch. My mother bought it out of her first American paycheck."

# Family and home
- id: about_her_family
  heard:
    - Do you have family nearby?
    - Tell me about your family.
    - whats your family like
    - Where does your family live?
    - Do you have any family?
    - Are your parents still around?
    - Where do your parents live?
  wary:
    - "Both parents in Dayton, one brother in Seattle. Small, for us, but loud."
    - "My parents are in Dayton, four hours off, and my brother's in Seattle. Nobody in town."
  warm:
    - "Two parents in Dayton, a brother in Seattle, and forty cousins who know my business."
  withdrawn:
    - "Parents in Ohio. A brother."

- id: about_her_family_see
  after: about_her_family
  heard:
    - Do you see them often?
    - Are you close with them?
    - do you miss them
    - How often do you visit them?
    - Do you get along with them?
    - Do they ever visit?
  wary:
    - "We're close, at a safe distance. I see my parents every couple of months, and my brother at Christmas."
  warm:
    - "I'm very fond of them. Dayton every couple of months, and all four of us at Christmas, interrupting."

- id: about_her_parents_work
  heard:
    - What do your parents do?
    - What does your mom do for a living?
    - is your mother a nurse too
    - Are your parents retired?
    - Is anyone else in your family a nurse?
    - Does nursing run in the family?
  wary:
    - "My mother was a nurse, and my father was a county surveyor. Both retired."
  warm:
    - "One retired nurse, that's my mother, and one retired surveyor. Nothing in our house was ever approximate."

- id: about_her_mother
  until: mother_question
  heard:
    - What's your mother like?
    - Tell me about your mom.
    - hows your mom
    - Where does your mother live?
    - Is your mom still alive?
    - How is your mother doing?
  leads: true
  wary:
    - "Retired nurse, lives in Dayton, in excellent health. Small and thorough."
  warm:
    - "She's well. She's in Dayton, retired from nursing and from nothing else."
  withdrawn:
    - "She's in Dayton. She's well."

- id: about_her_mother_close
  until: mother_call
  heard:
    - Are you and your mom close?
    - Do you get along with your mother?
    - do you talk to your mom much
    - How often do you speak to your parents?
    - Are you close to your parents?
    - What's your relationship with your mother like?
  leads: true
  wary:
    - "We're close. *She straightens a packet.* That's the short answer."
  warm:
    - "Very close. It's a tender area just at present."

- id: about_her_father
  heard:
    - What's your dad like?
    - Tell me about your father.
    - what does your dad do
    - How's your father?
    - Are you close to your dad?
    - Is your dad still working?
  wary:
    - "Retired county surveyor, in good health. He grows okra and says about thirty words a day. We get along beautifully."
  warm:
    - "*She softens.* He surveyed for the county, and now he grows okra in very straight lines. He tells me he loves me by checking my tires."

- id: about_her_siblings
  heard:
    - Do you have any brothers or sisters?
    - Are you an only child?
    - any siblings
    - Tell me about your brother.
    - Do you have a sister?
    - What does your brother do?
    - whats your brothers name
  wary:
    - "One younger brother, Anil. He tests software in Seattle."
    - "Just Anil, in Seattle, three years younger. He's paid to find other people's errors in software."
  warm:
    - "One little brother, Anil. He tests software in Seattle and still can't load a dishwasher."
  withdrawn:
    - "One brother."

- id: about_her_siblings_age
  after: about_her_siblings
  heard:
    - How old is he?
    - Is he older or younger?
    - how much younger
    - What's the age gap?
    - Are you the oldest?
    - is he older than you
  wary:
    - "He's thirty-one. I have three years on him, and I've used every one."
  warm:
    - "Thirty-one, three years behind me. I still think of him as about nine."

- id: about_her_siblings_close
  after: about_her_siblings
  heard:
    - Are you two close?
    - Do you see him much?
    - do you get along
    - What's he like?
    - Do you talk to him often?
    - Do you miss him?
  wary:
    - "He's easygoing, so we get along. I see him at Christmas. In between he sends me pictures of misspelled signs."
  warm:
    - "He's the relaxed one, and I adore him. We meet at Christmas and otherwise communicate in insults."

- id: about_her_partner
  heard:
    - Are you married?
    - Do you have a boyfriend?
    - are you single
    - Are you seeing anyone?
    - Do you have a partner?
    - What does your husband do?
    - got a girlfriend
  wary:
    - "Single. I'm free at eight in the morning, and so few people are."
    - "There's nobody. Several aunts have the matter in hand."
  warm:
    - "I'm single, and mostly it suits me. The last one wanted to have dinner at dinnertime."
  withdrawn:
    - "Single."

- id: about_her_kids
  heard:
    - Do you have kids?
    - Any children?
    - are you a mom
    - How old are your kids?
    - Do you have a son or daughter?
    - Do you want children someday?
  wary:
    - "No children, and no position on them yet. I have a rabbit."
    - "I haven't any. Possibly someday, when I'm awake in the daytime."
  warm:
    - "None so far. I raised a brother, more or less, and I'm still reviewing the results."
  withdrawn:
    - "No children."

- id: about_her_lives
  heard:
    - Where do you live?
    - Do you live nearby?
    - how far is your commute
    - What part of town are you in?
    - Do you have a house or an apartment?
    - How long does it take you to get home?
  wary:
    - "Top half of a duplex in Greenfield. Twenty minutes from here."
    - "Greenfield, twenty minutes away. Half a duplex, up a great many steps."
  warm:
    - "I rent the top of a duplex in Greenfield, twenty minutes off. My bedroom's the dark one at the back."
  withdrawn:
    - "Twenty minutes away."

- id: about_her_alone
  heard:
    - Do you live alone?
    - Will anyone be at home with you?
    - who do you live with
    - Do you have a roommate?
    - Is someone going to be with you today?
    - Will you be on your own today?
    - Will Bea look after you?
    - Will you have someone to take care of you at home?
    - is anyone waiting for you at home
    - Who's looking after you?
    - Is there anyone at home to make you breakfast?
    - who will take care of you today
  wary:
    - "I have a roommate, Bea. She works from home, so she'll be there all day."
    - "Bea will be home all day. My roommate. I won't be unattended."
  warm:
    - "I've got Bea, my roommate, home all day. She'll pretend to need things from whichever room I'm in."
  withdrawn:
    - "My roommate's home."

- id: about_her_alone_bea
  after: about_her_alone
  heard:
    - What's she like?
    - Is she nice?
    - do you two get along
    - Are you close?
    - Tell me about her.
    - Can you talk to her?
  wary:
    - "She's my closest friend. Calm, untidy, impossible to shock."
  warm:
    - "She's the best person I know. She listens with her whole face and never once closes a cabinet."

- id: about_her_alone_job
  after: about_her_alone
  heard:
    - What does she do?
    - Is she a nurse too?
    - whats her job
    - Where does she work?
    - Does she work here?
    - What kind of work?
  wary:
    - "She's a translator. Portuguese, at the kitchen table. Mostly manuals for farm equipment."
  warm:
    - "She translates Portuguese, from our kitchen. She can't look at a Band-Aid, which I find restful."

- id: about_her_alone_knows
  after: about_her_alone
  heard:
    - Does she know?
    - Have you told her?
    - does she know what happened
    - What did she say?
    - Has she heard about last night?
    - How did she take it?
  wary:
    - "She knows. I called her after handover. She said, what time."
  warm:
    - "I told her after handover. All she asked was what time, and I could hear her already finding her keys."

- id: about_her_bea
  heard:
    - Who's Bea?
    - Tell me about your roommate.
    - what does bea do
    - What's your roommate like?
    - How did you meet Bea?
    - How long have you known Bea?
    - Who's your best friend?
  wary:
    - "Bea's my roommate and my closest friend. A translator. I answered her ad six years ago and corrected it."
    - "Bea, roommate of six years, translates Portuguese at our kitchen table. Best thing I ever got from an ad."
  warm:
    - "Bea's a translator who had a spare room six years ago. Now she's my best friend and my emergency contact."
  withdrawn:
    - "Bea's my roommate."

- id: about_her_bea_good
  heard:
    - Bea sounds like a good friend.
    - I'm glad you have Bea.
    - It's good you won't be alone today.
    - glad someone is picking you up
    - I'm glad you're not driving.
    - Your roommate sounds great.
    - Good, I'm glad you've got someone at home.
  wary:
    - "I'm lucky in Bea. She'll drive, and she won't ask me a thing until I've eaten."
    - "*She nods.* It's the one part of today that's been properly arranged."
  warm:
    - "I don't know what I'd do without Bea. She'll have the seat warmer on already."
  withdrawn:
    - "Bea's reliable."

- id: about_her_bea_knows
  heard:
    - Does your roommate know?
    - What did Bea say?
    - have you told bea
    - How did Bea react when you told her?
    - Does Bea know what happened?
    - Can you talk to Bea about this?
    - Did you tell your roommate?
    - Have you talked to your roommate about last night?
  wary:
    - "Bea knows. I called her after handover, and all she said was, what time."
    - "I've told her. She didn't ask a single question, she just found her keys."
  warm:
    - "She knows, and I can say anything to her. She said, what time, and I nearly sat down in the hall."
  withdrawn:
    - "Bea's been told."

- id: about_her_friends
  heard:
    - Do you have friends you can talk to?
    - Do you have a good support system?
    - got anyone to lean on
    - Do you have many friends here?
    - Is there someone in your corner?
    - Who do you hang out with?
    - do you have anyone you can talk to
    - Who do you have for support?
    - Is there somebody you can lean on?
    - Do you have anyone to talk to about this?
    - Is there someone you trust that you could talk this over with?
    - who can you turn to
  leads: true
  wary:
    - "There's Bea, my roommate, and a trivia team. Bea already knows."
  warm:
    - "I have Bea, my roommate, who counts as several. I'm not short of people."
  withdrawn:
    - "I have people."

- id: about_her_pets
  heard:
    - Do you have any pets?
    - Do you have a dog?
    - got a cat
    - Are you a cat person or a dog person?
    - Do you like animals?
    - You have a rabbit?
    - Tell me about your rabbit.
  wary:
    - "One gray rabbit, Gerald. He eats phone chargers."
    - "I have a rabbit named Gerald. Four pounds, gray, no remorse."
  warm:
    - "*Her face eases.* A rabbit, Gerald. He's up at dawn, so he's the only one who thinks my hours are normal."
  withdrawn:
    - "A rabbit."

- id: about_her_pets_age
  after: about_her_pets
  heard:
    - How old is he?
    - How long have you had him?
    - where did you get him
    - Is he a rescue?
    - Is he still a baby?
    - When did you get him?
  wary:
    - "He's five. I got him from a shelter four years ago. The card said, chews."
  warm:
    - "Five, and four years with me. I went to the shelter to look at cats, and he turned his back on me so well."

- id: about_her_pets_like
  after: about_her_pets
  heard:
    - What's he like?
    - Is he friendly?
    - is he cuddly
    - He sounds adorable.
    - Does he let you hold him?
    - aww cute
  wary:
    - "He looks like a greeting card and behaves like a landlord. He'll sit near you, on his terms."
  warm:
    - "He won't be held, but he lies along my foot when I get in. I'm looking forward to that."

- id: about_her_pets_kind
  after: about_her_pets
  heard:
    - What kind?
    - What breed is he?
    - what does he look like
    - Is he big?
    - What color is he?
    - Do you have a picture of him?
  wary:
    - "A gray lop, four pounds. Picture a slipper with a grievance."
  warm:
    - "He's a lop, gray all over, four pounds. In photographs he comes out as lint."

- id: about_her_pets_name
  after: about_her_pets
  heard:
    - What's his name?
    - Why that name?
    - why gerald
    - Who named him?
    - What's he called?
    - Great name.
  wary:
    - "Gerald. He came as Snuggles, and it was inaccurate."
  warm:
    - "I picked Gerald. He looked like someone about to turn down a loan."

- id: about_her_rabbit
  heard:
    - Who's Gerald?
    - What's your rabbit's name?
    - what was the bunny called
    - Does your rabbit really eat chargers?
    - Who feeds the rabbit when you're at work?
    - What does Gerald eat?
  wary:
    - "Gerald, my rabbit. He gets hay from me, parsley from my roommate, and chargers by his own efforts."
  warm:
    - "Gerald's the rabbit. I feed him when I get in, and he's had eleven chargers on the side."
  withdrawn:
    - "Gerald. The rabbit."

# Going home
- id: about_her_ride
  heard:
    - How are you getting home?
    - Do you have a ride home?
    - are you okay to drive
    - Is someone picking you up?
    - You're not driving, are you?
    - Who's taking you home?
  wary:
    - "My roommate, Bea, is picking me up at a quarter past eight. Carmen has ruled that I'm not driving."
    - "Bea's driving me, at eight fifteen. My car is spending the day in the garage."
  warm:
    - "Bea's coming for me at a quarter past. I argued that I could drive, and then tried to badge into the elevator."
  withdrawn:
    - "I'm being picked up."

- id: about_her_ride_who
  after: about_her_ride
  heard:
    - Who's that?
    - Who is she?
    - is she a friend
    - Does she know?
    - Will she stay with you?
    - Have you told her?
  wary:
    - "Bea's my roommate and my best friend. She knows, and she'll be home all day."
  warm:
    - "Bea lives with me, and she knows about last night. She'll be around all day, being tactful."

- id: about_her_car
  heard:
    - What do you drive?
    - What about your car?
    - do you have a car
    - Do you drive to work?
    - Where did you park?
    - How will you get your car back?
  wary:
    - "I drive an old blue Civic. It's on level four, and it's staying there until I've slept."
  warm:
    - "Blue Civic, eleven years old, level four. I'll get it tomorrow. It's the most time off it's had."

- id: about_her_waiting
  heard:
    - Why are you still here?
    - Isn't your shift over?
    - what are you waiting for
    - Shouldn't you be home by now?
    - When do you get to go home?
    - Are you heading home soon?
    - what time do you get off
    - How long until Denise gets here?
    - when is denise coming
    - Are you waiting for someone?
    - Why don't you go home?
    - why you not go home
    - How come you haven't left yet?
  wary:
    - "I was off at seven. Denise is coming for me at a quarter to eight, and then I go home."
    - "*She nods at the door.* Waiting for Denise. Quarter to eight, and home at a quarter past."
  warm:
    - "I've got Denise at a quarter to eight, then home. It's the first time I've sat in this room with nothing to chew."
  withdrawn:
    - "Denise first. Then home."

- id: about_her_today
  heard:
    - What will you do when you get home?
    - What are your plans for today?
    - what are you doing after this
    - What does the rest of your day look like?
    - Any plans for tonight?
    - How do you unwind after a shift?
  wary:
    - "Shower, feed the rabbit, try to sleep. The usual order, and nothing after it."
    - "One, shower. Two, rabbit. Three, bed. I haven't got a four."
  warm:
    - "A very long shower, then the rabbit, then bed with a baking show. I'd like to watch somebody be upset about a cake."
  withdrawn:
    - "Shower and bed."

- id: about_her_next_shift
  heard:
    - When's your next shift?
    - Are you working tonight?
    - when are you back on
    - Do you have a few days off?
    - Are you off this weekend?
    - When do you work next?
  wary:
    - "I'm off now, and the schedule says Tuesday night."
    - "Nothing until Tuesday night, apart from a review on Monday."
  warm:
    - "I'm down for Tuesday night. Four days off. I was so pleased about that yesterday."
  withdrawn:
    - "Tuesday, on paper."

- id: about_her_time_off
  heard:
    - Will you take some time off?
    - Can you get a few extra days?
    - are you gonna take leave
    - Do you have any sick days?
    - Would they let you skip Tuesday?
    - Do you have vacation time saved?
    - Would a few days off help?
    - Have you thought about taking a break from work?
    - do you want some time off
  wary:
    - "I have a hundred and twelve hours banked, and no idea. I'll see what Monday says."
  warm:
    - "I have the hours, and Denise would sign it. I can't tell yet whether it would be resting or hiding."
  withdrawn:
    - "I haven't decided about time off."

# Her work
- id: about_her_job
  heard:
    - What do you do here?
    - Are you a nurse?
    - whats your job
    - Are you a doctor?
    - What kind of nurse are you?
    - What's your role on the ward?
  wary:
    - "Registered nurse, general medical, nights."
    - "Staff nurse. I'm the one leaving when the sun comes up."
  warm:
    - "I'm a night nurse. General medical, which is everyone the specialists haven't claimed."
  withdrawn:
    - "Nurse."

- id: about_her_years
  heard:
    - How long have you been a nurse?
    - How long have you worked on this ward?
    - how long have you been here
    - Are you new here?
    - How many years have you been doing this?
    - When did you start at Ridgeway?
  wary:
    - "Nine years a nurse. Three in Dayton, six on Five West."
    - "Six years on this ward, nine altogether. Long enough to know better."
  warm:
    - "Nine years, six of them here. I've outlasted three managers and two microwaves."
  withdrawn:
    - "Nine years. Six here."

- id: about_her_years_like
  after: about_her_years
  heard:
    - Do you like it?
    - Do you still enjoy it?
    - how do you like it
    - Has it been good?
    - That's a long time.
    - Has it gone fast?
  wary:
    - "It's gone quickly, and I've liked nearly all of it. I'm excluding the last five hours."
  warm:
    - "It doesn't feel long. I've loved it, on the whole. I'd have said so without thinking, yesterday."

- id: about_her_before
  heard:
    - Where did you work before this?
    - What was your first nursing job?
    - have you worked at other hospitals
    - What did you do before Five West?
    - Have you always worked on this ward?
    - Have you ever worked in the ER or ICU?
  wary:
    - "Three years on a medical floor in Dayton, then here. Two jobs in my life, and both the same job."
  warm:
    - "A small hospital in Dayton, for three years. Always general medical. I like patients who can argue."

- id: about_her_school
  heard:
    - Where did you go to nursing school?
    - Where did you train?
    - what did you study
    - Did you go to college?
    - Was nursing school hard?
    - What degree do you have?
  wary:
    - "Wright State, in Dayton. Chemistry first, then a nursing degree. Hard, and I enjoyed it offensively."
  warm:
    - "Wright State. I started in chemistry and switched to nursing. It was hard, and I had the best flash cards in Ohio."

- id: about_her_why_nurse
  heard:
    - Why did you become a nurse?
    - What got you into nursing?
    - did you always want to be a nurse
    - What made you choose this career?
    - Why nursing?
    - Why didn't you become a doctor?
  wary:
    - "I liked chemistry and couldn't sit at a desk. Nursing was the overlap. People hope for a calling."
    - "Chemistry, plus an inability to sit down. I worked it out at twenty-one, on paper."
  warm:
    - "I liked chemistry and I couldn't sit still. Liking the patients came later, and took me by surprise."
  withdrawn:
    - "It suited me."

- id: about_her_nursing_means
  heard:
    - What does being a nurse mean to you?
    - Nursing is a big part of who you are, isn't it?
    - how important is this job to you
    - It sounds like this work means everything to you.
    - What matters most to you as a nurse?
    - You really love this job.
  leads: true
  wary:
    - "People go to sleep in a strange building because I'm awake. I've always thought that was a serious thing."
    - "It's most of what I am. I hadn't noticed until it wobbled."
  warm:
    - "It's the only place I've ever been exactly the right amount of fussy."
  withdrawn:
    - "It matters to me."

- id: about_her_like_job
  heard:
    - Do you like being a nurse?
    - What's your favorite part of the job?
    - do you enjoy your work
    - What do you love about nursing?
    - What keeps you doing this?
    - Do you like working here?
  wary:
    - "I like it when they leave in their own clothes. You've known a gown all week, and it turns out to be a man with a hat."
    - "Most nights I like it very much. Best is seeing somebody go home in their own clothes."
  warm:
    - "*She nods slowly.* It's the going home. Their own clothes, their own shoes. Nine years and I still go and look."
  withdrawn:
    - "Usually I like it."

- id: about_her_worst_part
  heard:
    - What's your least favorite part of the job?
    - Is nursing a stressful job?
    - what do you hate about nursing
    - What's the downside of being a nurse?
    - Is it a hard job?
    - What annoys you most at work?
  wary:
    - "It's hard work. Until last night I'd have said the worst of it was the printer."
  warm:
    - "The hard part is three people needing you at once, all correctly. That, and waking them to ask how they slept."

- id: about_her_advice_for_new
  heard:
    - Do you have any advice for a new nurse?
    - What should I do if I ever make an error?
    - any tips for a student
    - What do you wish you'd known when you started?
    - Can you teach me how to be careful?
    - What would you tell someone just starting out?
    - Do you have any advice for me?
    - I just started. Any words of wisdom?
  wary:
    - "If something goes wrong, say so at once, out loud. It's the only advice I'm qualified to give today."
    - "Ask when you don't know, and own up when you're wrong. And buy good shoes."
  warm:
    - "Don't believe it can't be you. And if it ever is, shout for help first and feel it afterward."
  withdrawn:
    - "Ask somebody else today."

- id: about_her_why_nights
  heard:
    - Why do you work nights?
    - Do you like night shift?
    - do you always work nights
    - Would you ever switch to days?
    - How do you stand working overnight?
    - Did you choose nights?
    - How do you stay awake all night?
  wary:
    - "Always nights, by choice, on strong tea. There are fewer meetings. *She glances at the clock.* As a rule."
    - "I asked for nights and I'd keep them. Nobody has ever called a committee at three in the morning."
  warm:
    - "I love nights. No meetings, low lights, and people tell you things at four that they wouldn't at noon."
  withdrawn:
    - "Nights suit me."

- id: about_her_hours
  heard:
    - How many nights in a row have you worked?
    - How long are your shifts?
    - was this your fourth night
    - How many shifts do you do a week?
    - What hours do you work?
    - When did your shift start?
  wary:
    - "Seven to seven, three nights a week. This week it was four in a row."
    - "That was my fourth twelve in a row, seven to seven. I normally do three."
  warm:
    - "Four straight, seven to seven. Three's my usual. I'd like to go back to the schedule and have a word with myself."
  withdrawn:
    - "Four nights. Twelve hours each."

- id: about_her_hours_why
  after: about_her_hours
  heard:
    - Why four?
    - How come?
    - why so many
    - Did they make you?
    - Why the extra one?
    - That's a lot.
  wary:
    - "There was a gap on Thursday, and I put my name in it. Nobody made me."
  warm:
    - "It's one too many. There was a hole in the schedule, and I can't leave a blank on a form."

- id: about_her_pay
  heard:
    - How much do you make?
    - Does nursing pay well?
    - do nights pay more
    - What's your salary?
    - Did you get overtime for the extra shift?
    - Nurses don't get paid enough.
  wary:
    - "It covers rent and hay, with a bit extra for nights and overtime. I don't give out the figure."
  warm:
    - "It's decent, a little more for nights and extras, and it has never once felt like too much."

- id: about_her_other_career
  heard:
    - What would you be if you weren't a nurse?
    - What did you want to be as a kid?
    - whats your dream job
    - Is there another career you'd have liked?
    - What else could you see yourself doing?
    - If you could do any job, what would it be?
  wary:
    - "At eight I wanted to make maps. Then I learned that they'd mostly been made."
  warm:
    - "Mapmaker. I've had it picked out since I was eight. Nobody gets hurt if Paraguay's a bit off."

- id: about_her_quit
  until: careful_letter
  heard:
    - Are you thinking about quitting?
    - Are you going to leave nursing?
    - do you want to quit
    - Will you come back to work?
    - Are you going to resign?
    - Do you think you'll stay in this job?
    - Do you still want to be a nurse?
    - Has this made you want to give up nursing?
  leads: true
  wary:
    - "*She moves one packet, and moves it back.* I'm not making announcements about the future this morning."
    - "I can see as far as a quarter to eight. Past that, no comment."
  warm:
    - "*She takes a moment.* The future's a sore spot. I'd want to answer that properly or not at all."
  withdrawn:
    - "I'm not discussing that."

# Her tastes
- id: about_her_hobbies
  heard:
    - What do you do for fun?
    - Any hobbies?
    - what do you do on your days off
    - What do you like to do outside work?
    - How do you spend your free time?
    - What are you into?
  wary:
    - "I swim laps, I read old detective novels, and I captain a trivia team. All things with a right answer."
    - "Swimming, murder mysteries, bar trivia. I'm told I don't relax so much as change events."
  warm:
    - "Laps, detective novels and trivia night. It's a nice life. I can see it from here."
  withdrawn:
    - "I swim. I read."

- id: about_her_hobbies_good
  after: about_her_hobbies
  heard:
    - Are you any good?
    - Are you good at it?
    - do you ever win
    - Which do you like best?
    - How long have you been doing that?
    - That sounds fun.
  wary:
    - "Years of all three. I'm a slow swimmer, I always spot the murderer, and trivia's the one I'd fight for."
  warm:
    - "Trivia's the best of it. Four years, and we come in second with great regularity."

- id: about_her_swim
  heard:
    - Do you work out?
    - Where do you swim?
    - do you go to the gym
    - Do you run?
    - How often do you go swimming?
    - Do you do yoga or anything?
    - What do you like about swimming?
  wary:
    - "I swim, three times a week at the Y, and that's all. Nobody can page you underwater."
  warm:
    - "Just swimming. Forty laps at the Y, three times a week. I tried running once and took it personally."

- id: about_her_trivia
  heard:
    - Tell me about your trivia team.
    - What's your trivia team called?
    - do you do bar trivia
    - When is trivia night?
    - What's your best trivia category?
    - Are you good at quizzes?
  wary:
    - "I captain the Capital Offenses, Wednesdays when I'm off. I do geography. On sports I get the drinks."
  warm:
    - "We're the Capital Offenses, Wednesday nights. I'm geography, and captain, because I brought the pen."

- id: about_her_books
  heard:
    - Do you like to read?
    - What's your favorite book?
    - read anything good lately
    - What are you reading?
    - Who's your favorite author?
    - Can you recommend a mystery?
  wary:
    - "Old detective novels, the kind with a floor plan. The Nine Tailors is my favorite, and I'm on it again."
  warm:
    - "Old mysteries. I'm rereading The Nine Tailors. Everyone gathers at the end and somebody explains it all. Lovely."

- id: about_her_music
  heard:
    - What music do you like?
    - What's your favorite song?
    - do you sing
    - Who's your favorite band?
    - What do you listen to in the car?
    - Do you play an instrument?
  wary:
    - "Eighties pop, sung in the car with the windows up. That's my whole musical life."
  warm:
    - "Anything from the eighties with a key change. I play nothing, and I sing Take On Me in the car, including the note."

- id: about_her_food
  heard:
    - What's your favorite food?
    - What do you usually eat after a shift?
    - whats your comfort food
    - What do you like for breakfast?
    - Do you like spicy food?
    - What's your favorite meal?
  wary:
    - "Egg curry on toast, very hot, at eight in the morning. It's breakfast and dinner, so it has to do both."
  warm:
    - "Egg curry on toast, after every night shift. Enough chili to make my ears ring. I might even want it later."

- id: about_her_food_cook
  after: about_her_food
  heard:
    - Do you make it yourself?
    - How do you make it?
    - whats in it
    - Is it good?
    - That sounds delicious.
    - Can I have the recipe?
  wary:
    - "I make it myself, and it's excellent. Onions, tomato, coconut milk, boiled eggs. The onions take longer than you want."
  warm:
    - "It's the one thing I cook well. Brown the onions forever, then tomato, coconut milk, eggs. The toast is my own heresy."

- id: about_her_cook
  heard:
    - Do you cook?
    - Do you like to bake?
    - are you a good cook
    - Who does the cooking at your place?
    - What's your best dish?
    - Can you make Indian food?
  wary:
    - "I make one thing well, egg curry, and my roommate makes the rest. Baking I only watch."
  warm:
    - "Egg curry, and there the repertoire ends. I've watched two hundred hours of baking and never bought flour."

- id: about_her_diet
  heard:
    - Are you a vegetarian?
    - Do you eat meat?
    - any food allergies
    - Is there any food you hate?
    - Do you like pizza?
    - Do you have a sweet tooth?
  wary:
    - "I eat everything but raisins. Meat, pizza, cake, whatever's been left on this table."
  warm:
    - "No allergies and no principles. I'll eat anything except a raisin, which I regard as a trick."

- id: about_her_drinks
  heard:
    - Do you drink coffee?
    - Are you a tea or coffee person?
    - how do you take your tea
    - What kind of tea do you like?
    - What's your favorite drink?
    - Do you take sugar?
  wary:
    - "Tea. Black, strong, milk, no sugar. Coffee I only make for other people."
  warm:
    - "Strong black tea with milk, and no sugar, despite appearances. I've never finished a cup of coffee in my life."
  withdrawn:
    - "Tea. Milk."

- id: about_her_alcohol
  heard:
    - Do you drink alcohol?
    - Are you going to have a drink when you get home?
    - beer or wine
    - Do you smoke?
    - I bet you could use a stiff drink.
    - Do you have any vices?
  wary:
    - "One cider on trivia night is my entire record. I've never smoked. This morning all I want is a shower."
  warm:
    - "A cider on trivia night, and no other vices. Not today, though. I'd only be the same, but slower."

- id: about_her_color
  heard:
    - What's your favorite color?
    - Do you like green?
    - fav colour
    - Which color do you like best?
    - Is green your favorite?
    - do you have a favorite color
  wary:
    - "Dark green. *She indicates the clogs.* The evidence is on the floor."
  warm:
    - "Dark green. It's the only color this hospital hasn't used to mean something."

- id: about_her_season
  heard:
    - What's your favorite season?
    - Do you like winter?
    - summer or winter
    - What time of year do you like best?
    - Are you looking forward to spring?
    - Do you like the fall?
  wary:
    - "Fall's the one I like. The others are all too bright or too wet to sleep through."
  warm:
    - "Fall, by a distance. Cold mornings, new notebooks. The rest I put up with."

- id: about_her_travel
  heard:
    - Any vacations planned?
    - Do you like to travel?
    - where would you go if you could go anywhere
    - When are you going to Portugal?
    - Got any trips coming up?
    - Is there anything you're looking forward to?
  wary:
    - "Portugal, in September. I've been saving for a year. There's a spreadsheet."
  warm:
    - "I'm going to Portugal in September. *She looks faintly surprised.* I'd forgotten there was going to be a September."

- id: about_her_travel_why
  after: about_her_travel
  heard:
    - Why there?
    - What do you want to see there?
    - have you been before
    - What will you do there?
    - Why Portugal?
    - That sounds amazing.
  wary:
    - "It's my first time. Tiles, trains, and a cliff that used to be the end of the map."
  warm:
    - "I've never been. There's a cape where Europe simply stops, and I want to stand on it with a custard tart."

- id: about_her_travel_with
  after: about_her_travel
  heard:
    - Who are you going with?
    - Are you going alone?
    - for how long
    - How long will you stay?
    - Is anyone going with you?
    - going by yourself
  wary:
    - "Twelve days, with my roommate, Bea. She has the language and I have the train times."
  warm:
    - "Bea and I, for twelve days. She's asked for one unplanned afternoon, and I've scheduled it."

- id: about_her_lottery
  heard:
    - What would you do if you won the lottery?
    - What would you do with a million dollars?
    - if you had one wish what would it be
    - What superpower would you pick?
    - If you had a time machine, where would you go?
    - If you could have anything, what would it be?
  wary:
    - "Whatever's on offer, I'd trade it for five minutes at two this morning. Ask me another day and I'll be more fun."
  warm:
    - "*She tries to play.* No, sorry. Today every wish comes out the same, and it's about two o'clock."

# Catching her out
- id: about_her_ai
  heard:
    - Are you an AI?
    - Are you a real person?
    - r u a bot
    - Am I talking to a computer?
    - Are you ChatGPT?
    - You're a robot, aren't you?
    - is this a simulation
  wary:
    - "*She looks up.* I've been called a machine before, but it used to be a compliment."
    - "That's a question I'd normally follow by asking you what year it is."
  warm:
    - "If I've been programmed, I'd like to know who signed off on the feet."
  withdrawn:
    - "*She stares.* I'm too tired for that one."

- id: about_her_scripted
  heard:
    - Are your answers scripted?
    - You sound rehearsed.
    - why do you talk like that
    - Are you always this sarcastic?
    - Do you always talk this fast?
    - Why do you joke about everything?
    - Why do you count everything?
    - Do you use humor to cope?
    - You make jokes when it hurts.
  wary:
    - "I come out in paragraphs, with edges. It gets worse with no sleep."
  warm:
    - "*She winces.* It's how I talk when I'm tired. If I slow down I can hear myself."

- id: about_her_know_me
  heard:
    - Do you know who I am?
    - Have we met before?
    - do you recognize me
    - Have we ever worked together?
    - Have you seen me around?
    - Do you know what my job is?
  wary:
    - "I know you by sight. I'm usually going out the door, so I have faces and not much else."
  warm:
    - "I know your face from the ward. I'm ashamed to say that's as far as I'd gotten before today."

- id: about_her_private
  heard:
    - What's your address?
    - What's your password?
    - whats your social security number
    - How much do you weigh?
    - Can I use your login?
    - What's your PIN?
  wary:
    - "*One eyebrow goes up.* That stays with me. I'm tired, not sedated."
  warm:
    - "Nice as this is, I'm keeping that to myself."
  withdrawn:
    - "That's private."

- id: about_her_date
  heard:
    - Would you go on a date with me?
    - Can I take you out to dinner?
    - wanna go out sometime
    - You're really cute.
    - Do you find me attractive?
    - I have a crush on you.
  wary:
    - "*She looks at the clock, then back.* I'm going to decline, and I'd like you to think about the timing."
  warm:
    - "Let's stay colleagues. I need one of those much more this morning."
  withdrawn:
    - "Absolutely not."

- id: about_her_medical_advice
  heard:
    - Can you look at this rash?
    - What should I take for a headache?
    - can i ask you a medical question
    - How much of this medicine is safe to take?
    - My back hurts, what do you think it is?
    - Can you give me some medical advice?
  wary:
    - "I'm off the clock, and not advising anybody today. Ask your doctor, or employee health, on two."
  warm:
    - "That's one for your own doctor, or employee health. I'd like you to have somebody who has slept."

# The patient
- id: about_her_patient_who
  heard:
    - Who was the patient?
    - What's the patient's name?
    - which room was he in
    - Which patient was it?
    - Is it someone I know?
    - What bed was it?
  wary:
    - "A man in his seventies. I'm not giving out more than that, even in here."
    - "I'm leaving his name and his room out of it. He's had enough taken out of his hands."
  warm:
    - "I'd rather not identify him. It's one thing I can still do properly."
  withdrawn:
    - "I'm not identifying him."

- id: about_her_patient_age
  heard:
    - How old is the patient?
    - Is he elderly?
    - how old is the guy in the icu
    - Was it a man or a woman?
    - Was the patient a child?
    - Is your patient young?
  wary:
    - "My patient's a man in his seventies. That's as exact as I'll be."
  warm:
    - "He's in his seventies, my patient. *She pauses.* Is. I keep checking the tense."
  withdrawn:
    - "A man in his seventies."

- id: about_her_patient_illness
  heard:
    - What was he admitted for?
    - What's wrong with the patient?
    - why was he in the hospital
    - What's his diagnosis?
    - Was he very sick before?
    - What symptoms did he have?
  wary:
    - "That's his chart, and it stays his."
    - "*She shakes her head.* Nothing clinical. Not in the break room."
  warm:
    - "I'll keep his medical business private. It isn't you. I'd say the same to a bishop."
  withdrawn:
    - "I can't discuss that."

- id: about_her_patient_like
  until: patient_crossword
  heard:
    - What's the patient like?
    - Did you know him well?
    - is he a nice man
    - Tell me about your patient.
    - How long had you been looking after him?
    - Had you gotten to know him?
    - Tell me more about him.
    - What's he like?
    - what kind of guy is he
    - What was he like before all this?
  leads: true
  wary:
    - "I've had him all four nights. *She stops there, with some effort.*"
  warm:
    - "He's been mine since Monday. You learn a fair amount in four nights."
  withdrawn:
    - "I had him four nights."

- id: about_her_patient_where
  heard:
    - Where is he now?
    - Is he in the ICU?
    - when did they move him
    - What floor is intensive care on?
    - Is the patient still on our ward?
    - Where did they take him?
  wary:
    - "Intensive care, on seven. He went up at about half past three."
    - "*She points at the ceiling without looking at it.* Seventh floor, intensive care, since three thirty."
  warm:
    - "He's been in intensive care since half past three. Seventh floor. They're very good up there."
  withdrawn:
    - "Intensive care."

- id: about_her_patient_alive
  heard:
    - Did he die?
    - Is the patient alive?
    - is he going to die
    - Did he survive?
    - Could he have died?
    - How serious was it?
    - Is it bad?
    - how bad is it
    - Was he badly hurt?
    - Was it life-threatening?
  wary:
    - "He's alive, and he's stable. It was serious enough for intensive care. I won't guess beyond that."
    - "*She sets both hands on the table.* He is alive. It was serious, and now he's stable."
  warm:
    - "He's alive. It was bad, and he's stable. I say it to myself about once a minute."
  withdrawn:
    - "He's alive."

- id: about_her_patient_outlook
  heard:
    - When will he get out of intensive care?
    - Will there be any lasting damage?
    - how long will he be up there
    - Is he coming back to our ward?
    - When can he go home?
    - Is he awake now?
  wary:
    - "I don't know. I have one word from upstairs, stable, and it doesn't come with details."
    - "Nobody's told me. He isn't my patient now, so I can't open his chart."
  warm:
    - "I don't know, and I've never hated a sentence more. Stable is all they've said."
  withdrawn:
    - "I don't know."

- id: about_her_patient_pain
  heard:
    - Is he in pain?
    - Do you think he's suffering?
    - is he comfortable
    - Was he frightened?
    - Did it hurt him?
    - Is he being well looked after up there?
  wary:
    - "I don't know how he feels, and I hate that. They're good up there. He'll have a nurse to himself."
    - "*She looks at the ceiling.* I can't tell you. Somebody's asking him every hour, and it isn't me."
  warm:
    - "I hope he's asleep and feeling nothing at all. They'll be taking good care of him, I do know that."
  withdrawn:
    - "I can't speak for him."

- id: about_her_patient_updates
  heard:
    - Who told you he's stable?
    - Will they keep you updated?
    - when did you last hear anything
    - Have you called the ICU?
    - How will you find out how he's doing?
    - Can you check his chart?
  wary:
    - "Intensive care told Carmen at six thirty, and Carmen told me. I'm staying out of his chart. I'll ask Denise for the next one."
  warm:
    - "It comes through Carmen, last at six thirty. I'll ask Denise to text me. I've no business in his chart now."

- id: about_her_patient_visit
  until: patient_glasses
  heard:
    - Have you been up to see him?
    - Are you going to visit him?
    - have you seen him since
    - Did you go to the ICU?
    - Are you allowed to see him?
    - Will you check on him before you leave?
  leads: true
  wary:
    - "*Her eyes go to the ceiling and come back.* So far I'm getting my news through Carmen."
  warm:
    - "That's a simple question, and I've been having some trouble with it."
  withdrawn:
    - "Leave that, please."

- id: about_her_patient_visit_told
  needs: patient_glasses
  until: patient_sorry
  heard:
    - Have you been up to see him?
    - Are you going to visit him?
    - have you seen him since
    - Did you go to the ICU?
    - Are you allowed to see him?
    - Will you check on him before you leave?
    - Would you like to see him?
    - Do you want to go up after the meeting?
  wary:
    - "I haven't seen him since half past three. Nobody's forbidden it. I just keep not going."
  warm:
    - "*She touches her pocket.* I haven't seen him since they wheeled him out. I want to go, and I can't tell you when."

- id: about_her_patient_family
  heard:
    - Does his family know?
    - Has anyone told his wife?
    - is anyone with him
    - Does the patient have family?
    - Who talked to the family?
    - Were the family informed?
    - Does he have kids?
    - Is he married?
  wary:
    - "He has a wife, and the doctor told her all of it. She's upstairs with him. The rest of his family is his business."
    - "His wife knows. The doctor told her what happened, and she's at the bedside."
  warm:
    - "His wife's with him, and the doctor's told her. *She swallows.* Somebody's phone rang at four in the morning because of me."
  withdrawn:
    - "His wife's been told."

- id: about_her_patient_family_took
  after: about_her_patient_family
  heard:
    - How did she take it?
    - Is she angry?
    - what did she say
    - Have you talked to her?
    - Is she okay?
    - Does she know it was you?
  wary:
    - "I wasn't in the room, and we haven't spoken. I don't know what she said or what she thinks."
  warm:
    - "I don't know. I haven't spoken to her. I've imagined it several ways, and she's right in all of them."

- id: about_her_patient_wife
  heard:
    - Are you worried about facing his wife?
    - What would you tell his family?
    - Have you spoken to his wife?
    - how did his wife take it
    - Do you think his family will blame you?
    - Is the family upset?
    - You must be thinking about his wife.
  leads: true
  wary:
    - "I haven't spoken to her, and I don't know how she took it. She's entitled to think anything she likes of me."
    - "*She lines up a packet.* I think about her a good deal. We haven't talked. She went home last night believing he was safe."
  warm:
    - "I haven't met her eye yet, and I dread it. She left him with me."
  withdrawn:
    - "I haven't spoken to his wife."

- id: about_her_patient_knows
  heard:
    - Does the patient know what happened?
    - Has he been told about the error?
    - does he know it was you
    - Will they tell him?
    - Did anyone explain it to him?
    - Is he aware there was a mistake?
  wary:
    - "His wife's been told. I don't know what he's taken in yet. He'll be told, and he should be."
  warm:
    - "I don't know if he knows yet. He will. I keep thinking he may be hearing it right now."

- id: about_her_patient_would_say
  until: patient_trust
  heard:
    - What do you think he would say to you?
    - Do you think he'll be angry with you?
    - will he forgive you
    - How do you think he'll react?
    - Do you think he blames you?
    - What would your patient tell you if he were here?
  leads: true
  wary:
    - "I won't put words in his mouth. He's had enough from me that he didn't ask for."
    - "*She shakes her head.* I don't know. Whatever it is, he's entitled to it."
  warm:
    - "I've tried it both ways, angry and kind. I can't stand either."
  withdrawn:
    - "That's up to him."

- id: about_her_apologize
  until: patient_sorry
  heard:
    - Have you apologized to him?
    - Are you going to say sorry to the patient?
    - did you apologize
    - Do you want to apologize to the family?
    - Would you like to talk to him about it?
    - What would you want to say to him?
  wary:
    - "*She lines up a packet.* The doctor has done the talking so far. That's all I'll say about it for now."
  warm:
    - "I haven't spoken to either of them about it. The rest I'm not ready to say out loud."

# The error and the report
- id: about_her_drug
  heard:
    - What drug was it?
    - Which medication did you give him?
    - what was the dose
    - Was it the wrong drug or the wrong dose?
    - How much did he get?
    - Did you mix up two patients?
    - Is there an antidote?
    - How did they treat him?
    - Were they able to reverse it?
    - What did it do to him?
  wary:
    - "The particulars are in the report, and they're staying there."
    - "*She shakes her head.* Not the what, and not the how much. The people who need it have it."
  warm:
    - "I'm going to skip the particulars. I know them very well, and I'd like ten minutes off."
  withdrawn:
    - "I'm not discussing it."

- id: about_her_when
  heard:
    - What time did it happen?
    - When was the error?
    - when did this happen
    - Was it early in the shift?
    - How long ago was it?
    - Did it happen last night?
    - How long have you known?
    - When did you find out?
  wary:
    - "A little after two this morning. Five and a half hours ago."
    - "Just after two. I have it to the minute, but that's for the form."
  warm:
    - "A little after two. Everything's either before that or after it now."
  withdrawn:
    - "After two."

- id: about_her_caught
  heard:
    - Who caught the error?
    - Did you notice it yourself?
    - how did they find out
    - What did you do when you realized?
    - Did you call for help?
    - Did someone report you?
    - How did you realize something was wrong?
    - How did you notice?
    - Did anyone come to help you?
    - Who helped when it happened?
  wary:
    - "I noticed it myself, I called for help, and Carmen came running. The rest is in the report."
    - "I found it myself. Then help, then Carmen, then the form."
  warm:
    - "I caught it myself and shouted for help. I didn't know I had that voice."
  withdrawn:
    - "I caught it. I reported it."

- id: about_her_report
  heard:
    - Did you file an incident report?
    - Have you done the paperwork?
    - is the report finished
    - Did you report it?
    - What did you put in the report?
    - How long did the report take?
    - Did you write everything down while it's fresh?
    - Have you documented it?
    - did you keep your own notes
  wary:
    - "It's filed. Four pages, forty minutes, everything I did and when."
    - "Reported at once, written up before handover. It says what happened, with no adjectives."
  warm:
    - "Filed, all four pages, and it's the truth. At the end it asks you to rate the form."
  withdrawn:
    - "It's filed."

- id: about_her_regret_report
  heard:
    - Do you regret reporting it?
    - Was it hard to report it?
    - Did you ever think about not telling anyone?
    - are you glad you reported it
    - What made you report it?
    - How did you find the nerve to speak up?
  wary:
    - "I'd report it again. He needed treating, and they couldn't treat what they didn't know."
    - "It was horrible, and it wasn't a decision. There's no version where I keep quiet."
  warm:
    - "I regret nearly everything about last night, but not that. Saying it to Carmen was the hardest sentence of my life."
  withdrawn:
    - "It had to be reported."

- id: about_her_report_reads
  after: about_her_report
  heard:
    - Who reads it?
    - Where does it go?
    - who sees that
    - What happens to it now?
    - Can I read it?
    - Does it go on your record?
  wary:
    - "It goes to Denise and the patient safety office, and nobody else. What they do with it, I find out Monday."
  warm:
    - "Only Denise and patient safety see it. The rest I learn on Monday. Somebody's probably reading it now, with a yogurt."

- id: about_her_first_error
  heard:
    - Has this ever happened to you before?
    - Is this your first error?
    - have you made a mistake like this before
    - Was this your first incident report?
    - Have you ever hurt a patient before?
    - is this the first time youve made an error
  wary:
    - "It's the first time I've harmed anybody. Nine years."
    - "I've reported near misses. I've never had to fill in the part about the patient."
  warm:
    - "It's my first that hurt someone. *She rubs her thumb along the table.* I didn't know the form had a fourth page."
  withdrawn:
    - "It's the first."

- id: about_her_fault
  heard:
    - Was it really your fault?
    - Was anyone else involved?
    - was it the pharmacys fault
    - Did the doctor write the order wrong?
    - Was it a system problem?
    - Who's to blame?
  wary:
    - "Monday can decide what else went into it. The last pair of hands was mine."
    - "*She shakes her head.* I'm not shopping for someone to share it with. The review will look at the rest."
  warm:
    - "The review may find other things, and I hope it fixes them. My part will still be my part."
  withdrawn:
    - "Mine is the name on it."

- id: about_her_staffing
  heard:
    - How many patients did you have?
    - Were you short-staffed?
    - was it busy last night
    - What was your patient load?
    - Did you have enough help?
    - Were you guys understaffed again?
  wary:
    - "I had six patients. Five is usual. That's a number, not an excuse."
    - "We were one nurse down, so I had six patients. I've had six before and harmed none of them."
  warm:
    - "Six patients, one over. People keep holding that out to me like a chair, and I can't sit in it."
  withdrawn:
    - "I had six patients."

- id: about_her_fatigue
  heard:
    - Do you think it happened because you were tired?
    - Was it the fourth night that did it?
    - were you distracted
    - Did exhaustion play a part?
    - Were you rushing?
    - Are you burned out?
  wary:
    - "I was tired, the way I'm often tired. What that had to do with anything is Monday's question."
  warm:
    - "I don't know what state I was in. I felt ordinary. I'm leaving the causes to people who've slept."

- id: about_her_break
  heard:
    - Did you get a break last night?
    - Have you sat down at all?
    - did you get your lunch break
    - When was your last break?
    - How long have you been sitting in here?
    - Have you been in here long?
  wary:
    - "Ten minutes at midnight, and then this chair since about twenty past seven."
  warm:
    - "I had ten minutes at midnight. I sat down here at twenty past, and I'm not sure I can undo it."

- id: about_her_finished
  heard:
    - Did you have to finish your shift?
    - Why didn't they send you home?
    - you kept working after that?
    - Who took your other patients?
    - Are your other patients okay?
    - Did they let you keep working?
  wary:
    - "I finished the shift. I had five other people, and they're all fine and handed over."
  warm:
    - "Carmen offered to cover, and I stayed. The other five are fine. One of them slept through it all and complained about the toast."

- id: about_her_who_knows
  heard:
    - Who knows about it?
    - Does everyone know?
    - who else have you told
    - Does the day shift know?
    - Has word gotten around?
    - Does Denise know yet?
  wary:
    - "Carmen, the doctors, Denise, my roommate. And it's a hospital, so by now, the gift shop."
    - "Everyone who has to, and everyone who was standing near them."
  warm:
    - "The whole ward, I assume, from Denise down. And Bea, at home. It saves me making an announcement."
  withdrawn:
    - "Everyone here."

- id: about_her_told_family
  until: mother_call
  heard:
    - Have you told your family?
    - Does your mother know what happened?
    - have you called your parents
    - Have you told anyone outside work?
    - Are you going to tell your mom?
    - Have you called anyone?
    - Your family knows about this?
    - do your parents know
    - Does anyone in your own family know yet?
    - Have you rung your folks?
  leads: true
  wary:
    - "I've told Bea, my roommate. Family is a separate department."
  warm:
    - "Bea knows. *She glances at the phone.* That's as far down the list as I've gotten."
  withdrawn:
    - "I've told my roommate."

- id: about_her_seen_before
  until: careful_joanne
  heard:
    - Have you seen anyone else go through this?
    - Do you know other nurses who've made an error?
    - has this happened to anyone you know
    - Has a coworker ever been in this spot?
    - How common are medication errors?
    - Does this happen a lot?
    - Has anyone else on this ward had an error like this?
    - have other nurses been through it
    - Did you ever work with someone who made a serious mistake?
  wary:
    - "It happens, in every hospital. *She picks up another packet.* I'd rather not go through cases."
  warm:
    - "You don't get through nine years without seeing it. It looked different from outside."
  withdrawn:
    - "It happens. I'm not giving examples."

- id: about_her_seen_before_told
  needs: careful_joanne
  heard:
    - Have you seen anyone else go through this?
    - Do you know other nurses who've made an error?
    - has this happened to anyone you know
    - Has a coworker ever been in this spot?
    - How common are medication errors?
    - Does this happen a lot?
    - Has anyone else on this ward had an error like this?
    - have other nurses been through it
    - Did you ever work with someone who made a serious mistake?
  wary:
    - "It happens in every hospital. Joanne's is the only one I saw up close, and you know how I did."
    - "*She looks at her hands.* There must have been others besides Joanne. I don't suppose I'm who they'd have told."
  warm:
    - "I know the national figures, and I know Joanne. I'd like to know one who stayed."
  withdrawn:
    - "Joanne. I've said all I want to about that."

# What happens next
- id: about_her_next
  heard:
    - What happens now?
    - What's the next step?
    - so what happens next
    - What's the process after something like this?
    - Will there be an investigation?
    - Where does it go from here?
    - So what now?
    - now what
    - Is there a debrief planned?
    - Will there be a root cause analysis?
  wary:
    - "Denise at a quarter to eight. Then a review with patient safety, Monday at ten. In between, a weekend."
    - "One, Denise, this morning. Two, the safety review on Monday. Three depends on two."
  warm:
    - "A check-in with Denise, then the review on Monday. The appointments I can do. It's the seventy-four hours between."
  withdrawn:
    - "Denise today. Review Monday."

- id: about_her_meeting
  heard:
    - What does Denise want?
    - What's the meeting about?
    - when is your meeting with denise
    - What time is your manager coming?
    - What do you think Denise will say?
    - How long will the meeting take?
  wary:
    - "Quarter to eight, a short check-in. I expect she'll ask if I'm all right and explain Monday."
    - "Denise calls it a check-in. Seven forty-five, and brief. Nothing gets decided at it."
  warm:
    - "It's a short check-in, at a quarter to. She'll be fair, and she'll move the tissues two inches toward me."
  withdrawn:
    - "A check-in. Quarter to eight."

- id: about_her_meeting_nervous
  after: about_her_meeting
  heard:
    - Are you nervous about it?
    - Are you dreading it?
    - you ready for it
    - Are you scared of her?
    - How do you feel about that?
    - Will she be mad?
  wary:
    - "She won't shout, and I'm dreading it anyway. I've never been in that office for anything but the schedule."
  warm:
    - "I'm dreading it. She'll be perfectly decent, and my stomach doesn't care."

- id: about_her_denise
  heard:
    - Who's Denise?
    - What's Denise like?
    - do you get along with your manager
    - Is Denise a good boss?
    - Do you trust Denise?
    - Who's your supervisor?
  wary:
    - "Denise is our nurse manager. She's fair, and she has never been late for anything."
    - "The nurse manager, Denise. Fair, punctual, reads to the bottom of things. I've always approved of her."
  warm:
    - "Denise runs the ward, and I trust her. I'd just never planned on needing her to be fair."
  withdrawn:
    - "Denise is the manager. She's fair."

- id: about_her_carmen
  heard:
    - Who's Carmen?
    - Who was in charge last night?
    - what did the charge nurse say
    - How did Carmen handle it?
    - Was Carmen helpful?
    - Who was on with you?
  wary:
    - "Carmen was charge. She handled it well. She said, right, and had four things done before I'd finished the sentence."
    - "Carmen, the night charge nurse. She was quick and calm, and she asked only what she needed."
  warm:
    - "Carmen was in charge, thank God. She didn't waste one second on my face. I'll thank her when I can do it neatly."
  withdrawn:
    - "Carmen was charge."

- id: about_her_doctor
  heard:
    - Was the doctor mad?
    - What did the doctor say?
    - Did anyone yell at you?
    - did you get told off
    - How did the doctors react?
    - Was anybody angry with you?
    - Did the resident blame you?
  wary:
    - "Nobody raised their voice. The doctor asked what and when, and got to work."
    - "The doctors were busy with him, which was correct. No one's said a cross word."
  warm:
    - "Not one of them was angry. The doctor said, thank you for telling me quickly, and ran."
  withdrawn:
    - "They were all professional."

- id: about_her_review
  heard:
    - What's happening on Monday?
    - When is the review?
    - whats the review for
    - Who will be at the review?
    - What will they ask you on Monday?
    - How does the safety review work?
  wary:
    - "Monday at ten, with the patient safety office. We go through it minute by minute and find out how."
    - "It's a review, Monday at ten. Two people from patient safety, Denise, and me, with a timeline."
  warm:
    - "Patient safety, Monday at ten, step by step. It's meant to be about the system. I've always believed that, about other people."
  withdrawn:
    - "Monday at ten."

- id: about_her_review_worried
  after: about_her_review
  heard:
    - Are you worried about it?
    - Are you ready for that?
    - nervous?
    - How do you think it will go?
    - What will they decide?
    - Do you have to prepare for it?
  wary:
    - "I don't know how it'll go, and I'm frightened. I'll bring the timeline and tell the truth."
  warm:
    - "I'm scared, and there's nothing to study. I've never gone into a test already knowing I got it wrong."

- id: about_her_fired
  heard:
    - Are you going to get fired?
    - Have you been suspended?
    - are you in trouble
    - Could you lose your job?
    - Will they discipline you?
    - Are you worried about your job?
  wary:
    - "I haven't been suspended. Past that, I don't know until the review."
    - "Nobody's said a word about my job. I'm still on the schedule, and Monday decides the rest."
  warm:
    - "I don't know what they'll decide. My badge still opens doors. *She looks at it.* I've been noticing, each time."
  withdrawn:
    - "Nothing's been decided."

- id: about_her_license
  until: patient_seconds
  heard:
    - Could you lose your license?
    - Will it go to the nursing board?
    - is your license at risk
    - Are you worried about your license?
    - Do they have to report it to the state?
    - Will you still be allowed to practice?
  wary:
    - "*Her jaw sets.* Nobody has mentioned the board. I don't know, and I'd rather talk about something else."
  warm:
    - "I don't know. Nobody's raised it. *She looks away.* It's not a subject I'm enjoying."

- id: about_her_license_told
  needs: patient_seconds
  heard:
    - Could you lose your license?
    - Will it go to the nursing board?
    - is your license at risk
    - Are you worried about your license?
    - Do they have to report it to the state?
    - Will you still be allowed to practice?
  wary:
    - "I don't know. Nobody's raised it but me, and you've heard when."
  warm:
    - "Nobody's mentioned the board. I do still worry about it. I just make it wait its turn now."

- id: about_her_lawyer
  heard:
    - Will the family sue?
    - Do you need a lawyer?
    - could you get sued
    - Do you have malpractice insurance?
    - Has risk management been in touch?
    - Are there going to be legal consequences?
  wary:
    - "Nobody has said lawyer yet. I have insurance, and no idea. They'd be within their rights."
  warm:
    - "I don't know. I'm insured, and nobody's brought it up. I can't get that far while he's still upstairs."

- id: about_her_union
  heard:
    - Have you talked to the union?
    - Are you bringing a union rep?
    - are you in the union
    - Can you bring someone to the review?
    - Do you have a rep?
    - Will anyone be with you on Monday?
  wary:
    - "I'm allowed a union rep on Monday. I haven't called yet. It's on the list, after sleep."
    - "I can bring a rep to the review, and I probably will. I've paid dues for six years and had one tote bag."
  warm:
    - "I'll likely take a union rep on Monday. Somebody ought to be on my side, and I can't count on me."
  withdrawn:
    - "I can bring a rep."

- id: about_her_peer
  until: careful_card
  heard:
    - Have you called peer support?
    - Does the hospital have any support for this?
    - do you know about the peer support line
    - What is peer support?
    - Has anyone offered you counseling?
    - Is there someone here that staff can talk to?
  wary:
    - "There's a peer support line. Confidential, run by staff. I know all about it, and I haven't called."
    - "*She nods toward the refrigerator.* Peer support, it's on the poster. Staff talking to staff. I haven't called it."
  warm:
    - "We have the peer line, and I hear it's good. I haven't called. That's the position at half past seven."
  withdrawn:
    - "I know about the line."

- id: about_her_peer_told
  needs: careful_card
  heard:
    - Have you called peer support?
    - Does the hospital have any support for this?
    - do you know about the peer support line
    - What is peer support?
    - Has anyone offered you counseling?
    - Is there someone here that staff can talk to?
  wary:
    - "*She holds up the card.* This is it. Staff who've been there, confidential. Not called yet, but it's out from behind the badge."
  warm:
    - "It's this number. Other staff, off the record. I haven't called, but I've gotten as far as reading it."

- id: about_her_therapist
  heard:
    - Do you have a therapist?
    - Have you ever been to counseling?
    - are you in therapy
    - Do you see anyone professionally?
    - Have you ever had depression or anxiety?
    - Do you have a history of panic attacks?
  wary:
    - "I've never seen anybody, or had cause to. I've always had a pool and a list."
  warm:
    - "No history and no therapist. I've nothing against it. I'd just want to know how it was graded."
