# Plain questions about Ruth, Glenn and the funeral. These answers leave her private story to the memories.

# How she is
- id: about_her_sure
  heard:
    - Are you sure you're okay?
    - Are you really all right, though?
    - you dont seem fine
    - You sure?
    - You don't look okay to me, Ruth.
    - are u sure ur alright
    - Are you sure you're all right?
  leads: true
  wary:
    - "*She starts to nod, and gives it up.* I'm about as all right as I look."
    - "Well, I've accepted flimsier notes than that one. Call it partly true."
  warm:
    - "I say I'm fine the way you'd say gesundheit. It just comes out."
  withdrawn:
    - "I have said that I'm fine."

- id: about_her_how_are_you
  heard:
    - How are you?
    - How's it going, Ruth?
    - how you doing
    - What's up?
    - hows things
    - How have you been?
  leads: true
  wary:
    - "Oh, present and accounted for."
    - "*She tips a hand one way, then the other.* Middling, since you ask."
  warm:
    - "I've had better days, and lately I've had worse."
  withdrawn:
    - "Very well, thank you."

- id: about_her_today
  heard:
    - What did you do today?
    - What have you been up to?
    - been keeping busy?
    - How do you spend your days now?
    - Did you get out at all today?
    - what do you do all day
    - Have you been getting out of the house?
    - What does a typical day look like for you now?
    - What are your days like these days?
    - How do you fill the time?
  wary:
    - "I sit on hold, I write thank-you notes, I go to the Kroger. Today's big outing was the curb."
    - "Paperwork and errands, mostly. It's remarkable how much there is to do about one man."
  warm:
    - "Today I wrote three thank-you notes and listened to the bank's music. *She looks around.* This is the high point."
  withdrawn:
    - "I keep occupied."

- id: about_her_first_out
  heard:
    - Is this the first time you've been out since?
    - Have you left the house much?
    - Have you been going out at all?
    - do you get outside much
    - I haven't seen you out much lately.
    - Have you been staying indoors?
  wary:
    - "I get to the Kroger and the bank. Trash night is the only time I stand still outdoors."
    - "Only errands. Door to car, car to door."
  warm:
    - "Hardly, except by car. *She looks around.* The trees have gone and got leaves."
  withdrawn:
    - "I go out when I need to."

- id: about_her_crying
  heard:
    - Are you crying?
    - Have you been crying, Ruth?
    - do you cry a lot
    - Have you been able to cry?
    - Are those tears?
    - Your eyes are all red.
  wary:
    - "*She pushes a knuckle under her glasses.* I leak, on and off. There's no schedule, which is what I object to."
    - "It starts up by itself these days, like the refrigerator."
  warm:
    - "I cry some every day, and never where it would be suitable. Saturday it was at a stop sign."
  withdrawn:
    - "There's a good deal of pollen."

- id: about_her_sleep
  until: nurse_two
  heard:
    - Are you sleeping okay?
    - How have you been sleeping?
    - getting any sleep?
    - Are you managing to get some rest?
    - do you sleep at night
    - Are you tired?
  leads: true
  wary:
    - "I'm short of sleep, and I expect it shows."
    - "*She stifles a yawn.* I get my rest in installments."
  warm:
    - "Nights aren't my best subject. I'm tired clear through."
  withdrawn:
    - "I get what rest I need to."

- id: about_her_sleep_told
  needs: nurse_two
  heard:
    - Are you sleeping okay?
    - How have you been sleeping?
    - getting any sleep?
    - You look tired, Ruth.
    - Are you managing to get some rest?
    - How many hours do you sleep?
  wary:
    - "I get eleven until two, and scraps after that. It doesn't add up to a night."
    - "Three hours, then my trip to the den, then whatever I can pick up. I'm tired."
  warm:
    - "I drop off fine. It's two o'clock that does me in. *She yawns.* By this hour I could lie down on the lawn."
  withdrawn:
    - "I've told you about my nights."

- id: about_her_bed
  heard:
    - Is it weird sleeping alone?
    - Is it strange having the bed to yourself?
    - Do you still sleep on your own side?
    - the bed must feel so empty
    - Do you miss him next to you at night?
    - Have you moved to another bedroom?
  wary:
    - "He slept in the recliner the last year, so I've had practice. But I knew he was downstairs."
    - "I keep to my own side. I wouldn't know what to do with the rest."
  warm:
    - "The bed I'd gotten used to, with him in the den. *She rubs her arm.* It's having the whole house to sleep in."
  withdrawn:
    - "That's rather personal."

- id: about_her_eating
  until: name_lipstick
  heard:
    - Are you eating?
    - Have you been eating properly?
    - hows your appetite
    - Have you had anything to eat today?
    - Are you getting regular meals?
    - you look like youve lost weight
    - Do you have enough food?
  wary:
    - "I eat. With fourteen casseroles it's practically a civic duty. I wouldn't call it dining."
    - "Food goes in three times a day, more or less. I couldn't tell you what it was."
  warm:
    - "There's no shortage of food, and I get some down. *She looks toward the house.* I don't linger over it."
  withdrawn:
    - "I'm being fed, thank you."

- id: about_her_eating_told
  needs: name_lipstick
  heard:
    - Are you eating?
    - Have you been eating properly?
    - hows your appetite
    - Have you had anything to eat today?
    - Are you getting regular meals?
    - you look like youve lost weight
  wary:
    - "I eat as much as a person can, standing up. It takes about four minutes."
  warm:
    - "A few forkfuls at the sink, three times a day. *She hitches her waistband.* I've had to pin this."
  withdrawn:
    - "I get enough."

- id: about_her_for_one
  leads: true
  heard:
    - It must be strange cooking for one.
    - Is it hard eating alone?
    - Do you still cook now that it's only you?
    - bet you still buy food for two
    - Suppers on your own must be hard.
    - Do you still make two cups of coffee?
  wary:
    - "I haven't had to cook yet, with the casseroles. But I can't buy fewer than two pork chops. They come that way."
    - "Everything I know how to make serves two, with a lunch left over."
  warm:
    - "*She nods.* Supper's a poor meal now. It turns out it was mostly conversation."
  withdrawn:
    - "I manage my meals."

- id: about_her_health
  heard:
    - How's your health?
    - Are you keeping well yourself?
    - do you have any health problems
    - Have you seen your own doctor lately?
    - Do you take any medication?
    - How's your own heart?
  wary:
    - "Sound as a bell, apart from the left knee. I had my checkup in March, and I don't take so much as a vitamin."
    - "One bad knee, and the rest is original equipment."
  warm:
    - "I'm in rude health, except for a knee. *She frowns.* They say I could go another twenty-five years. They say it as good news."
  withdrawn:
    - "There's nothing wrong with me."

- id: about_her_knee
  heard:
    - How's your knee?
    - What happened to your knee?
    - are you limping
    - Does your leg hurt?
    - Will you get the knee replaced?
    - is your knee bothering you
  wary:
    - "The left knee's worn out, and it complains on stairs. They'd like to sell me a new one. I keep putting them off."
  warm:
    - "*She gives it a slap.* Plain old age, on the left side. I was to have it replaced three years ago, and then we got busy."

- id: about_her_drink
  heard:
    - Do you drink?
    - Have you been drinking?
    - are you drunk
    - Do you like wine?
    - What's your drink?
    - You're not drinking too much, are you?
  wary:
    - "One whiskey sour, at weddings. What you see here I've achieved cold sober."
  warm:
    - "I have a whiskey sour when somebody gets married. *She sniffs.* Nobody has been considerate enough lately."

- id: about_her_counseling
  heard:
    - Have you been to a grief group?
    - Is there a support group at your church?
    - Have you thought about a grief group?
    - Would a support group be any help, do you think?
    - There are groups for people who've lost a spouse, if you ever wanted one.
    - have you been to any bereavement groups
    - Does your church have something for widows?
    - Might it help to meet others who've been through it?
  wary:
    - "I have a leaflet. There's a group at the church on Thursdays, and so far the leaflet and I have stayed home."
    - "I haven't been to any group. I know where they meet, should I be overcome."
    - "There's one at the church on Thursdays. I have the leaflet, and I haven't gone. I move it from room to room."
  warm:
    - "I haven't gone to anything. The church has a Thursday group. *She makes a face.* The leaflet has a sunset on it."
    - "St. Mark's has one, Thursdays. I may get there. *She wrinkles her nose.* If I go, I'm one of them, you see."
  withdrawn:
    - "I have the leaflet. I haven't gone."

# Who she is
- id: about_her_name
  heard:
    - What's your name?
    - Your name is Ruth, right?
    - whats your last name
    - Remind me of your name?
    - Should I call you Ruth or Mrs. Dombrowski?
    - Who are you?
    - What do you like to be called?
  wary:
    - "Ruth Dombrowski. Ruth will do, unless you're late for homeroom."
    - "It's Ruth. The Dombrowski I got from Glenn."
  warm:
    - "Ruth, please. *She nods at the bins.* Nobody who's seen my recycling has to say Mrs. Dombrowski."
  withdrawn:
    - "Mrs. Dombrowski."

- id: about_her_age
  heard:
    - How old are you?
    - May I ask your age?
    - whats your age
    - Are you in your seventies?
    - What year were you born?
    - how old r u
  wary:
    - "Sixty-eight. You may do your own subtraction."
    - "I'm sixty-eight, and this month I look it."
  warm:
    - "Sixty-eight. *She pushes up her glasses.* I keep being told that's young, for this."
  withdrawn:
    - "Sixty-eight."

- id: about_her_birthday
  heard:
    - When is your birthday?
    - What's your star sign?
    - whens your bday
    - What month were you born in?
    - Do you have a birthday coming up?
    - whats your zodiac sign
  wary:
    - "August third. I'm told that makes me a Leo, usually by someone I've just interrupted."
  warm:
    - "The third of August, a Leo. I'm not looking that far down the calendar."

- id: about_her_yourself
  heard:
    - Tell me about yourself.
    - What's your story?
    - i dont really know much about you
    - How would you describe yourself?
    - After all this time I hardly know anything about you.
    - What should I know about you?
  wary:
    - "Born in Sandusky, thirty-one years in a school office, two children, one cat. I play cards and I hold grudges."
  warm:
    - "Retired attendance lady, alto, mother of two. *She stops.* I used to lead with Glenn's wife. I'll have to rework it."
  withdrawn:
    - "I live next door. That's the bulk of it."

- id: about_her_from
  heard:
    - Where are you from?
    - Where did you grow up?
    - are you from around here originally
    - What's your hometown?
    - Have you always lived in Ohio?
    - What was your childhood like?
    - where were you born
  wary:
    - "I grew up in Sandusky, an hour east, over my father's shoe store. We were well shod and we shared a bed."
  warm:
    - "Sandusky, upstairs from my father's shoe store. *She looks at her slippers.* He would be sick if he could see this."
  withdrawn:
    - "Sandusky."

- id: about_her_job
  heard:
    - What did you do for work?
    - Do you still work?
    - are you retired
    - What do you do for a living?
    - Weren't you a teacher?
    - Where did you work?
    - What was your job at the school?
  wary:
    - "I ran the attendance office at Whittier Middle School. I've been retired six years, and I can still spot a forged note."
    - "Attendance office, Whittier Middle School, retired. I was the one who called your mother."
  warm:
    - "Thirty-one years in the attendance office at Whittier, until I retired. Grown men still see me in the Kroger and start explaining."
  withdrawn:
    - "School office. I'm retired."

- id: about_her_excuses
  heard:
    - What's the best excuse you ever heard?
    - You must have heard every excuse in the book.
    - any funny stories from the school
    - What was the worst excuse a kid gave you?
    - Did kids try to fool you with fake notes?
    - Tell me a story from the attendance office.
  wary:
    - "I once got a note in purple marker, excusing a boy for 'a touch of surgery.' It was signed 'Mrs. Mom.'"
    - "One boy buried five grandmothers in two years. I sent a card for each."
  warm:
    - "A girl told me she was late because a swan wouldn't let her by. *She lifts a finger.* I checked. There was a swan."

- id: about_her_retired
  heard:
    - Do you like being retired?
    - When did you retire?
    - do you miss working
    - Would you ever go back to work?
    - How's retirement?
    - Do you miss the school?
  wary:
    - "I retired six years ago, and I miss the gossip. Not enough to go back and learn the new computer."
  warm:
    - "Six years now. We had three good ones of it before Glenn got sick. I wouldn't go back, but I do miss a bell telling me what's next."

- id: about_her_school
  heard:
    - Did you go to college?
    - Where did you go to school?
    - what did you study
    - Do you have a degree?
    - Were you a good student?
    - What's your education?
  wary:
    - "Sandusky High, and a year of business college in Toledo. I took shorthand just in time for nobody to need it."
  warm:
    - "High school and a year of typing and shorthand. Good marks, and 'talks too much' on every report card."

- id: about_her_faith
  heard:
    - Are you religious?
    - Do you go to church?
    - do you believe in god
    - Has your faith been any help?
    - What church do you belong to?
    - Do you pray?
    - are you a christian
  wary:
    - "I'm a Lutheran, at St. Mark's. More for the singing than the sermons."
    - "Lutheran, in a general way. The Lord and I are being civil."
  warm:
    - "I've been at St. Mark's most of my life. *She considers.* I believe it best during the hymns. It wears off by the parking lot."
  withdrawn:
    - "Lutheran."

- id: about_her_church_since
  heard:
    - Have you been back to church?
    - Did you go to church on Sunday?
    - Has the pastor been to visit?
    - has your church been helping
    - Are you going to services again?
    - Have the people at St. Mark's been in touch?
  wary:
    - "I haven't been since the funeral. They come to me, with foil on top, and the pastor's called twice."
    - "The church has been very attentive. I'm not ready for our pew."
  warm:
    - "Not since that Saturday, though they've all been good. *She makes a face.* I'd have to decide whether to scoot over."
  withdrawn:
    - "They know where I am."

- id: about_her_heaven
  heard:
    - Do you believe in heaven?
    - Do you think you'll see him again?
    - where do you think he is now
    - Do you believe in an afterlife?
    - Do you think Glenn is watching over you?
    - What do you think happens when we die?
  wary:
    - "I don't know. I've said the creed for sixty years, and now that it's a practical question, I don't know."
  warm:
    - "I hope there's something. *She glances up.* If there is, he's found a discrepancy by now."
  withdrawn:
    - "That's a question for the pastor."

- id: about_her_choir
  heard:
    - Do you sing?
    - Are you still in the choir?
    - will you go back to choir
    - What part do you sing?
    - Would you sing something for me?
    - do you play an instrument
  wary:
    - "I sang alto at church until Glenn got sick, and that's all my music. I'm not in voice at present, least of all at the curb."
  warm:
    - "Alto, in the church choir, up to three years ago. *She touches her throat.* I may go back. Just now I couldn't get through a verse."

- id: about_her_politics
  heard:
    - Who did you vote for?
    - Are you a Democrat or a Republican?
    - what do you think of the president
    - What are your politics?
    - Have you been following the election?
    - Where do you stand on immigration?
    - are you liberal or conservative
  wary:
    - "I don't discuss politics with people I have to live beside. It's how I've lasted thirty-nine years."
    - "I vote every time, and I've never told a neighbor how."
  warm:
    - "Oh, no. I'm just beginning to like you, and we share a property line."
  withdrawn:
    - "I don't discuss politics."

- id: about_her_ai
  heard:
    - Are you an AI?
    - Are you a real person?
    - r u a bot
    - Am I talking to a computer?
    - Are you a chatbot?
    - youre not real are you
    - Is this a simulation?
  wary:
    - "*She looks over her glasses.* I've been asked worse, by seventh graders. Suppose you take me as you find me."
    - "If somebody made me up, they might have given me shoes."
  warm:
    - "Nothing has felt very real for three weeks, so I'm the wrong one to ask. Humor me until the timer goes."
  withdrawn:
    - "Think what you like."

- id: about_her_know_me
  until: met_before
  heard:
    - Do you know who I am?
    - Do you recognize me?
    - have we met before
    - How long have we been neighbors?
    - Do you remember me, from next door?
    - do you know where i live
  wary:
    - "You're next door. We wave, and we take in each other's packages. Don't ask me for dates, this month."
  warm:
    - "I know you from next door, mostly as an arm, waving. It's nice to get the rest."
  withdrawn:
    - "You're the neighbor."

- id: about_her_bother
  heard:
    - Am I bothering you?
    - Is this a bad time?
    - do you have a minute
    - Am I keeping you from something?
    - I hope I'm not intruding.
    - Am I being too nosy?
    - Am I intruding?
    - Is now an okay time to say hello?
    - Is this a good time?
    - Have you got a second to chat?
  wary:
    - "I have nothing on until the timer goes. If you get to be a bother, I'll mention it."
    - "You're not in the way of anything but a casserole."
  warm:
    - "*She flaps a hand.* Stay where you are. You're the first person today who didn't want a policy number."
  withdrawn:
    - "I do have something in the oven."

- id: about_her_ask
  heard:
    - Can I ask you something?
    - Mind if I ask a question?
    - can i ask something personal
    - May I ask you about something?
    - I have a question for you.
    - quick question
  wary:
    - "Ask away. I'm quite good at not answering."
  warm:
    - "*She settles her glasses.* Go right ahead."
  withdrawn:
    - "If it's short."

# Family and friends
- id: about_her_family
  heard:
    - Do you have family nearby?
    - Do you have any family?
    - is your family around
    - Tell me about your family.
    - Any relatives in town?
    - Who's your closest family?
  wary:
    - "A daughter in Tucson, a son in Duluth and a sister in Sandusky. The sister is the near one, at an hour."
  warm:
    - "Beth's in Tucson, Andy's in Duluth, and my sister Lois is an hour off. We raised them to be independent, and look what happened."
  withdrawn:
    - "Two children and a sister. None in town."

- id: about_her_kids
  heard:
    - Do you have kids?
    - How many children do you have?
    - any kids
    - Did you and Glenn have children?
    - What are your children's names?
    - Do you have a son or a daughter?
    - Where do your kids live?
  wary:
    - "Two. Beth's in Tucson and Andy's in Duluth."
    - "One of each, Beth and Andy. Tucson and Duluth, so I can't even pack one suitcase for both."
  warm:
    - "Beth and Andy, out in Tucson and up in Duluth. She got Glenn's mind and he got Glenn's ears."
  withdrawn:
    - "Two, both grown."

- id: about_her_daughter
  heard:
    - Tell me about your daughter.
    - What does Beth do?
    - how old is your daughter
    - Where does your daughter live?
    - What's Beth like?
    - Are you close with your daughter?
  wary:
    - "Beth is forty-one, a pharmacist in Tucson. She counts everything twice, and we're very fond of each other."
  warm:
    - "Beth's forty-one and a pharmacist, out in Tucson. *She smiles.* She alphabetized her stuffed animals. Glenn was so proud he had to leave the room."
  withdrawn:
    - "Beth's a pharmacist, in Tucson."

- id: about_her_son
  heard:
    - Tell me about your son.
    - What does Andy do?
    - how old is your son
    - Where does your son live?
    - What's Andy like?
    - Is your son married?
  wary:
    - "Andy's thirty-eight and single, and teaches high school band in Duluth. Forty beginners at once, and he's never raised his voice."
  warm:
    - "Andy teaches band in Duluth. Thirty-eight, unmarried, soft as butter. I blame the trombone on those polka records."
  withdrawn:
    - "Andy teaches, in Duluth."

- id: about_her_kids_coping
  heard:
    - How are your kids taking it?
    - How are the children doing?
    - is beth doing ok
    - How is Andy coping?
    - It must be hard on your kids too.
    - How's the rest of the family holding up?
  wary:
    - "They've lost their father, and they're being good about it. Beth makes lists. Andy goes quiet."
  warm:
    - "Beth has made a spreadsheet, and Andy took one of Glenn's pencils home on the plane. *She swallows.* So, about the same as me."
  withdrawn:
    - "They're managing."

- id: about_her_kids_support
  heard:
    - Are the kids being supportive?
    - Do your children help you?
    - Has your family been there for you?
    - is your daughter helping out
    - Can you lean on your son and daughter?
    - Is your family looking after you?
  wary:
    - "They're as good as they can be by telephone. It's hard to carry a bin from Tucson."
    - "They did everything, the week they were here. Now they call, and worry."
  warm:
    - "They're very good to me. *She sighs.* But he was their father. I don't like to lean on people who are limping."
  withdrawn:
    - "My children do plenty."

- id: about_her_kids_visit
  heard:
    - Did your kids come home for the funeral?
    - Are your children still in town?
    - will your kids visit soon
    - How long did your family stay?
    - When will you see your kids again?
    - Do your children come to see you much?
  wary:
    - "They both came, and stayed a week past the funeral. Then they had jobs. There's talk of the summer."
  warm:
    - "I had them both for a week afterward, in their old rooms. They'll be back in the summer. *She looks up at the house.* I haven't stripped the beds."
  withdrawn:
    - "They came, and they've gone home."

- id: about_her_kids_call
  until: name_lipstick
  heard:
    - Do your kids call?
    - Do you talk to your daughter often?
    - does your son keep in touch
    - Do your children check in on you?
    - How often do you hear from the kids?
    - Have you talked to Beth lately?
  wary:
    - "Beth calls every night, and Andy on Sundays. I can't complain of neglect."
  warm:
    - "Beth nightly, Andy weekly, and he sends pictures of the lake. They're good children."
  withdrawn:
    - "They call."

- id: about_her_kids_call_told
  needs: name_lipstick
  heard:
    - Do your kids call?
    - Does your daughter call every night?
    - does your son keep in touch
    - Do your children check in on you?
    - How often do you hear from the kids?
    - What do you and Beth talk about?
  wary:
    - "Beth at eight every night, mostly about the weather. Andy gets the Sunday matinee."
  warm:
    - "Beth every night and Andy on Sundays. We compare temperatures and say how well we all sound."
  withdrawn:
    - "They call. I've said."

- id: about_her_grandkids
  heard:
    - Do you have grandchildren?
    - Any grandkids?
    - are you a grandma
    - Tell me about your grandchildren.
    - How old are your grandkids?
    - What are your grandchildren's names?
  wary:
    - "Two, both Beth's. Nora is nine and Theo is six."
  warm:
    - "*She brightens.* Nora's nine and Theo's six, out in Tucson. Be glad my phone is in the house. I have four hundred pictures."
  withdrawn:
    - "Two. Nine and six."

- id: about_her_sister
  heard:
    - Do you have brothers or sisters?
    - Tell me about your sister.
    - any siblings
    - Does your sister live close by?
    - Who is Lois?
    - Were you an only child?
  wary:
    - "One older sister, Lois, an hour away in Sandusky. It's the right distance."
  warm:
    - "There's just Lois, in Sandusky. She's four years older, and has never let it drop."
  withdrawn:
    - "One sister."

- id: about_her_parents
  heard:
    - Are your parents still alive?
    - Tell me about your parents.
    - what did your dad do
    - What was your mother like?
    - Is your mom still around?
    - Were you close to your father?
  wary:
    - "Both dead, and I was fond of them. He sold shoes, and she kept the books and the last word."
  warm:
    - "Dad sold shoes and Mother ran Dad. They've both died. She was a widow twenty years, and I wish I'd asked her more about it."

- id: about_her_alone
  heard:
    - Do you live alone now?
    - Is anyone staying with you?
    - is it just you in the house
    - Are you on your own tonight?
    - Who lives with you?
    - Is somebody home with you?
    - is anyone coming over tonight
    - Will anybody be with you this evening?
    - Are you all by yourself in there?
  wary:
    - "It's me and Glenn's cat, Ounce. Neither of us was consulted."
    - "Just myself and the cat, since the children went home."
  warm:
    - "Only the cat and me. *She thinks.* I went from my father's to a roommate to Glenn. I've never lived alone in my life."
  withdrawn:
    - "I have the cat."

- id: about_her_married
  heard:
    - Are you married?
    - Where's your husband?
    - who is glenn
    - Was Glenn your husband?
    - What was your husband's name?
    - Is Glenn home?
    - How's Glenn doing?
  wary:
    - "Glenn is my husband. He died three weeks ago. *She frowns.* Was. I can't get the hang of it."
  warm:
    - "My husband, Glenn, died in April. I still feel entirely married."
  withdrawn:
    - "My husband, Glenn, is dead."

- id: about_her_remarry
  heard:
    - Would you ever marry again?
    - Do you think you'll date again?
    - are you seeing anyone
    - Would you go on a date with me?
    - Do you have a boyfriend?
    - are you single now
  wary:
    - "*Her eyebrows go up.* It has been three weeks. I haven't returned the casserole dishes."
  warm:
    - "Oh, for pity's sake. I only just got the first one broken in."
  withdrawn:
    - "I'll pretend I didn't hear that."

- id: about_her_cat
  heard:
    - Do you have any pets?
    - Do you still have the cat?
    - whats your cats name
    - Do you have a dog?
    - Is that your gray cat in the window?
    - Tell me about your cat.
    - Are you a cat person or a dog person?
  wary:
    - "One gray cat, named Ounce. He's Glenn's, really. I'm staff."
    - "There's Ounce, Glenn's cat, all seventeen pounds of him."
  warm:
    - "Just Ounce, Glenn's big gray cat. I never wanted him, and now I tell him when I'm going out."
  withdrawn:
    - "One cat."

- id: about_her_cat_name
  heard:
    - Why is the cat called Ounce?
    - How did Ounce get his name?
    - ounce is a funny name for a cat
    - Seventeen pounds, and he's named Ounce?
    - How much does the cat weigh?
    - thats a big cat
  wary:
    - "He was a very small kitten, and Glenn named him Ounce. Seventeen pounds later, it's the only wrong measurement the man ever gave."
  warm:
    - "Glenn found him behind a gas pump, hardly an ounce of him. He's seventeen pounds now. *She holds her hands well apart.* That's the width."

- id: about_her_cat_misses
  heard:
    - Does the cat miss Glenn?
    - How's the cat doing?
    - how is ounce taking it
    - Does Ounce look for him?
    - Is the cat good company?
    - Has the cat been acting differently?
  wary:
    - "Ounce sits in Glenn's recliner all day and looks at me as if I'd mislaid him. He hasn't missed a meal."
  warm:
    - "He goes to the door of every room and says one word. *She sighs.* We're some company to each other. We're both second choice."

# The house, money and plans
- id: about_her_house_years
  heard:
    - How long have you lived here?
    - How long have you lived on this street?
    - when did you move in
    - When did you and Glenn buy the house?
    - Did you raise your kids in this house?
    - have you been on harmon a long time
  wary:
    - "Thirty-nine years. We came with Beth in a stroller, and Andy arrived the next spring."
    - "It's been thirty-nine years. It was our starter house."
  warm:
    - "Thirty-nine years, and both children raised in it. *She points her chin up the street.* I remember those maples on stakes."
  withdrawn:
    - "Thirty-nine years."

- id: about_her_house
  heard:
    - Which house is yours?
    - Where do you live?
    - i love your house
    - What's your house like inside?
    - How many bedrooms do you have?
    - I've always liked your yellow house.
  wary:
    - "*She nods at the yellow house.* Three bedrooms, a den and a damp cellar. It's been a good old thing."
  warm:
    - "Three bedrooms and a den, all in yellow. I picked the color, and Glenn said it could be seen from the air."
  withdrawn:
    - "*She tips her head toward the yellow house.*"

- id: about_her_move
  heard:
    - Are you going to sell the house?
    - Will you stay here?
    - are you thinking of moving
    - Would you move closer to your daughter?
    - Is the house too big for you now?
    - Do you plan to downsize?
  wary:
    - "I'm staying put. I know where all the light switches are."
    - "I have no plans to move. A realtor has already sent a sympathy card, with a magnet in it."
  warm:
    - "I mean to stay. *She looks the place over.* It's more house than I need, but it's the one he was in."
  withdrawn:
    - "I'm not going anywhere."

- id: about_her_manage_house
  until: tape_chirp
  leads: true
  heard:
    - Is the house too much to manage?
    - How are you managing with the house?
    - Can you keep up with everything at home?
    - are you coping with the chores
    - What else did he use to take care of?
    - Is there a lot around the house that he did?
  wary:
    - "My half is spotless. His half, I'm finding out what it was."
    - "He had everything with a moving part. I'm keeping up with the dusting."
  warm:
    - "*She eyes the house.* It's been running on what Glenn put into it. I don't know how long that lasts."
  withdrawn:
    - "The house is in hand."

- id: about_her_visit_beth
  heard:
    - Would you go and stay with your daughter for a while?
    - Are you going to visit Beth?
    - Could you stay at your sister's for a bit?
    - will you fly out to see the grandkids
    - Might a few days away be nice?
    - Has your son asked you to visit?
  wary:
    - "They've all asked. I may go to Tucson in the fall, when it's done baking."
    - "I'm invited everywhere. I don't like to leave just yet."
  warm:
    - "By and by. *She looks at the house.* If I go away, I'll have to come home, and I'm not up to that part."
  withdrawn:
    - "I'm staying here for now."

- id: about_her_money
  heard:
    - Are you okay for money?
    - Will you be all right financially?
    - can you afford the house on your own
    - Do you have a pension?
    - Are you managing the bills?
    - Is the mortgage paid off?
  wary:
    - "I have my pension and part of Glenn's, and the house is paid for. I won't be selling pencils."
  warm:
    - "There's enough, with two pensions and no mortgage. It's the one worry I haven't got, and I know that's lucky."
  withdrawn:
    - "My finances are in order."

- id: about_her_will
  heard:
    - Did Glenn have a will?
    - How much did he leave you?
    - did he have life insurance
    - Who inherits everything?
    - How much money do you have?
    - Are you rich now?
  wary:
    - "It's all in order, and the figures are between me and the lawyer. He worked for the county, so don't picture a yacht."
  warm:
    - "There's a will and a small policy, and it all comes to me. *She lifts an eyebrow.* Nobody need poison me for it."
  withdrawn:
    - "That is private."

- id: about_her_plans
  heard:
    - What are your plans now?
    - What will you do next?
    - whats next for you
    - Have you thought about the future?
    - Any plans for the summer?
    - What are you going to do with yourself?
    - what happens for you now
  wary:
    - "I have it firm as far as supper. Past that, nothing's settled."
    - "Finish the thank-you notes. That's the whole five-year plan."
  warm:
    - "I honestly don't know. *She turns up her palms.* Every plan I had was a table for two."
  withdrawn:
    - "I'll manage."

- id: about_her_safe
  heard:
    - Do you feel safe in the house by yourself?
    - Are you scared being there alone at night?
    - do you lock your doors
    - What if you fell or something?
    - Does anyone have a spare key?
    - Who would you call in an emergency?
  wary:
    - "I'm not the nervous type. I lock up, the phone's by the bed, and Marge across the street has a key."
  warm:
    - "Marge has a key and watches my blinds like a hawk. I'm not frightened in there. It isn't burglars that bother me."

- id: about_her_car
  until: name_buick
  heard:
    - Is that your Buick?
    - Do you still drive?
    - what kind of car is that
    - Was that Glenn's car?
    - How old is the Buick?
    - Are you keeping the car?
    - nice car
  wary:
    - "The Buick's twelve years old, and it was ours. I drive it, and I'm keeping it."
  warm:
    - "Twelve years old, tan, and never missed an oil change. We shared it. It gets me where I'm going."
  withdrawn:
    - "It's a Buick. It runs."

- id: about_her_car_told
  needs: name_buick
  heard:
    - Is that your Buick?
    - what kind of car is that
    - Was that Glenn's car?
    - How old is the Buick?
    - Are you keeping the car?
    - Would you ever sell the Buick?
  wary:
    - "It's our Buick, twelve years old, and I could hardly part with it now. It's occupied."
  warm:
    - "Twelve years we've had that Buick. *She looks over at it.* I've never been so careful about potholes."

- id: about_her_phone
  heard:
    - Do you have a cell phone?
    - Are you on Facebook?
    - do you text
    - Do you use the internet?
    - Are you any good with computers?
    - do you have email
  wary:
    - "I have a smartphone, for calls and pictures of the grandchildren. The rest of it can get along without me."
  warm:
    - "Calls and grandchildren, that's all I ask of technology. I did send a text once. It went to the dentist."

# What she likes
- id: about_her_hobbies
  heard:
    - What do you do for fun?
    - Do you have any hobbies?
    - what do you like to do
    - What do you enjoy in your spare time?
    - Do you knit or anything?
    - What are your interests?
  wary:
    - "Murder mysteries, quiz shows, and euchre once a month. Nothing with yarn."
  warm:
    - "I read murders and play cutthroat euchre. *She thinks.* I haven't been very good at fun lately, but that's the equipment."
  withdrawn:
    - "I read."

- id: about_her_books
  heard:
    - Do you like to read?
    - Read any good books lately?
    - whats your favorite book
    - What kind of books do you like?
    - Who's your favorite author?
    - What are you reading?
  wary:
    - "Murder mysteries from the library, any author with a vicar. I read the last page first."
  warm:
    - "Library murders, last page first. I've had the same one out for a month, and I can't get past the house party."

- id: about_her_tv
  heard:
    - What do you watch on TV?
    - Seen any good shows lately?
    - do you have netflix
    - What's your favorite show?
    - Do you watch much television?
    - are you into game shows
    - Do you have the TV on for company?
    - Do you leave the television on?
  wary:
    - "Quiz shows and baking contests, on the regular channels. I talk back to both."
  warm:
    - "Quizzes and people ruining cakes. *She shrugs.* Lately it's on for the voices."

- id: about_her_movies
  heard:
    - What's your favorite movie?
    - Do you like movies?
    - seen any good films
    - Do you ever go to the movies?
    - What kind of films do you enjoy?
    - do you like musicals
  wary:
    - "Old musicals, at home. Singin' in the Rain, if I may only have one."
  warm:
    - "I stick to old musicals, Singin' in the Rain above all. Glenn always wanted to know where the orchestra was."

- id: about_her_music
  heard:
    - What music do you like?
    - Who's your favorite singer?
    - do you listen to music
    - What's your favorite song?
    - Do you like rock or country?
    - are you a motown fan
  wary:
    - "Motown, just about any of it, and show tunes. Anything without an accordion."
  warm:
    - "Motown, all of it. We got Detroit radio across the lake. *Her shoulders move a little.* I knew the arm motions."

- id: about_her_cards
  heard:
    - Do you play cards?
    - Do you still play euchre?
    - whats euchre
    - Who do you play cards with?
    - Do you play bridge or bingo?
    - Do you like board games?
  wary:
    - "Euchre's my only game. It's bridge for people with things to do. Once a month, with three women from the school."
  warm:
    - "Euchre, the card game, monthly, with three friends from Whittier. I play to win. If they start letting me, I'll never forgive them."

- id: about_her_puzzles
  until: nurse_crossword
  heard:
    - Do you do crosswords?
    - Do you like puzzles?
    - do you play wordle
    - Are you a sudoku person?
    - Do you do the puzzle in the paper?
    - ever do jigsaws
  wary:
    - "I used to like a puzzle. I've gone off them."
  warm:
    - "*She looks down the street.* Not lately. Ask me about something else, if you would."

- id: about_her_puzzles_told
  needs: nurse_crossword
  heard:
    - Do you still do crosswords?
    - Do you like puzzles?
    - have you done a crossword since
    - Did you always do the crossword?
    - Do you do the puzzle in the paper?
    - Will you ever do one again?
  wary:
    - "Forty years I did the crossword, in pen. Not one since that morning. I fold the paper so it doesn't show."
  warm:
    - "I loved them, and I haven't touched one since. *She nods at the blue bin.* There's three weeks of them in there, blank."

- id: about_her_food
  heard:
    - What's your favorite food?
    - What do you like to eat?
    - do you like pizza
    - What's your favorite restaurant?
    - If you could have any meal, what would it be?
    - Is there any food you're craving?
  wary:
    - "Fried lake perch, off a paper plate, at any place near the water. The rest I can take or leave."
  warm:
    - "Give me fried perch over anything. *She shuts her eyes.* Something that crunches. I've had three weeks of food you could eat with a straw."

- id: about_her_cook
  heard:
    - Do you like to cook?
    - Are you a good cook?
    - do you bake
    - What's your specialty in the kitchen?
    - What's your best recipe?
    - Do you still make your rhubarb pie?
  wary:
    - "I make a good rhubarb pie, when I'm baking. The rest of my cooking is adequate."
  warm:
    - "Rhubarb pie is my one accomplishment. I haven't made it this year. A whole pie is a lot of pie."

- id: about_her_coffee
  heard:
    - Are you a coffee or a tea person?
    - How do you take your coffee?
    - do you drink coffee
    - Do you like tea?
    - What do you drink in the morning?
    - how much coffee do you have a day
  wary:
    - "Coffee, with milk, all day long. Tea is for when you have a cold."
  warm:
    - "Coffee and milk, from morning on. It's mostly to have something warm to carry around."

- id: about_her_color
  heard:
    - What's your favorite color?
    - Which color do you like best?
    - fav color
    - Do you like yellow?
    - Is green your favorite color?
    - do you have a favourite colour
  wary:
    - "Yellow. *She indicates the entire house.* I'm not subtle."
  warm:
    - "Yellow, always. I can't wear it, so I live in it."

- id: about_her_travel
  heard:
    - Do you like to travel?
    - Have you ever been abroad?
    - ever been to europe
    - Where would you go if you could go anywhere?
    - Are you going on vacation this year?
    - Did you and Glenn travel much?
    - have you been to paris
  wary:
    - "Canada's as far abroad as I've been, and I have nothing booked. I always thought I'd like Scotland."
  warm:
    - "We never got past Canada. I wanted Scotland, and we were going to, when things settled down. *She shrugs.* Well, they've settled."

# Glenn
- id: about_her_met
  heard:
    - How did you two meet?
    - How did you meet Glenn?
    - where did you guys meet
    - Was it love at first sight?
    - When did you first meet him?
    - Tell me how you and Glenn got together.
  wary:
    - "I was working at a deli, and he came in to test the scale. He failed it. I thought he was the most awful young man."
    - "He condemned my deli scale when I was twenty-two. It was not love at first sight."
  warm:
    - "He walked into the deli where I worked and failed my scale. *She smiles.* I called him a name, and he wrote it down."
  withdrawn:
    - "At a deli. He was working."

- id: about_her_courtship
  heard:
    - What was your first date?
    - Who asked who out?
    - how did he win you over
    - Who made the first move?
    - how did you two start dating
    - Where did you go the first time you went out?
  wary:
    - "He came back to retest that deli scale four times. The fourth time I asked him to a fish fry, to save the county money."
  warm:
    - "I asked him, to a fish fry. He'd been back to the deli four times on business. He was the first man I'd met who never exaggerated."

- id: about_her_proposal
  heard:
    - How did he propose?
    - How did Glenn ask you to marry him?
    - who proposed
    - Is that the ring he gave you?
    - Tell me about your engagement.
    - Do you still wear your wedding ring?
  wary:
    - "*She turns the ring on her finger.* He gave me this in a parked car, and told me what it weighed. It hasn't been off since."
  warm:
    - "He asked in a parked car, with this very ring, and said I could have until Friday. *She holds it out.* I took until Thursday."

- id: about_her_married_years
  heard:
    - How long were you married?
    - How many years were you and Glenn together?
    - how long were you two together
    - Forty-four years?
    - When is your anniversary?
    - How old were you when you got married?
  wary:
    - "Forty-four years last September. I was twenty-four, and knew everything."
    - "I was twenty-four, and it would have been forty-five years in September."
  warm:
    - "Forty-four years, from when I was twenty-four. It'd be forty-five in September, but Glenn wouldn't want it rounded up."
  withdrawn:
    - "Forty-four years last September. I was twenty-four."

- id: about_her_wedding
  heard:
    - What was your wedding like?
    - Where did you get married?
    - where did you go on your honeymoon
    - Tell me about your wedding day.
    - Did you have a big wedding?
    - Did you two have a honeymoon?
  wary:
    - "A small church wedding in Sandusky, in September. Then Mackinac Island, where it rained for five days."
  warm:
    - "Sixty people in Sandusky, then five days of rain on Mackinac Island. *She looks prim.* We didn't mind the rain."

- id: about_her_happy
  until: name_saint
  heard:
    - Did you have a good marriage?
    - Were you two happy?
    - did you guys get along
    - Did you and Glenn ever fight?
    - What's the secret to a long marriage?
    - Was he a good husband?
  wary:
    - "It was a real marriage, with everything that comes in the box. I'd need longer than a casserole to explain it."
  warm:
    - "We suited each other. *She almost goes on.* Not in a way you could put on a greeting card."
  withdrawn:
    - "We stayed married."

- id: about_her_love
  heard:
    - Did you love him?
    - Were you still in love with Glenn?
    - was he the love of your life
    - Was Glenn your soulmate?
    - Was he your first love?
    - Was he your best friend?
  wary:
    - "He was the only one I ever wanted. We didn't go on about it."
  warm:
    - "*She nods before she can speak.* He was it, for me. I'd hear that car in the driveway and be glad, every time."
  withdrawn:
    - "I married him."

- id: about_her_glenn_funny
  heard:
    - Was Glenn funny?
    - Did he have a sense of humor?
    - did he make you laugh
    - Was he a joker?
    - Was he a serious man?
    - Was Glenn quiet or talkative?
    - What was it about him that made you laugh?
    - How did he make you laugh?
  wary:
    - "He was quiet, and dry as a cracker. You'd get the joke on the way home."
  warm:
    - "He didn't say much, and he never moved his face. Half the county thought he had no humor. I was in stitches for years."

- id: about_her_nickname
  until: tape_notes
  heard:
    - Did he have a nickname for you?
    - What did Glenn call you?
    - did you two have pet names
    - What did you call him?
    - Did he call you sweetheart or anything?
    - Does anyone call you something other than Ruth?
  wary:
    - "I called him Glenn, or Inspector when he'd earned it. What he called me I'm keeping, just now."
    - "Nothing with honey in it. He was Inspector, on his bad days."
  warm:
    - "He had a name or two for me. *She swallows.* I can't do his voice just yet. I called him Inspector."
  withdrawn:
    - "We used our names."

- id: about_her_nickname_told
  needs: tape_notes
  heard:
    - He called you Ruthie?
    - Was Ruthie his nickname for you?
    - aww ruthie
    - Can I call you Ruthie?
    - Does anybody else call you Ruthie?
    - What did he use to call you?
    - Did he have a pet name for you?
  wary:
    - "Ruthie was only ever Glenn. I'd like to leave it with him, if you don't mind."
    - "He started it on our second date. Nobody else has had the nerve."
  warm:
    - "*She has to wait a second.* Ruthie, from Glenn and nobody else. I'm Ruth from here on."
  withdrawn:
    - "It's Ruth."

- id: about_her_glenn_annoying
  leads: true
  heard:
    - What did he do that drove you nuts?
    - Did he have any annoying habits?
    - What were his quirks?
    - did he ever get on your nerves
    - What was the most irritating thing about Glenn?
    - Was he stubborn?
  wary:
    - "He read the receipt. All of it, at the register, with people behind us."
    - "He'd tell you the time to the minute, when all you wanted was 'nearly six.'"
  warm:
    - "*She rolls her eyes.* He whistled polkas through his teeth, and denied it. I'd give a good deal to be irritated tonight."
  withdrawn:
    - "He had his ways."

- id: about_her_glenn_job
  heard:
    - What did Glenn do for a living?
    - What was his job?
    - where did he work
    - Didn't Glenn work for the county?
    - Was he retired?
    - What line of work was your husband in?
  wary:
    - "He was the county's inspector of weights and measures. Thirty-five years, until he retired."
    - "Weights and measures, for the county, until he retired. Gas pumps and store scales."
  warm:
    - "County inspector of weights and measures, retired. If you ever got a whole gallon of gas around here, that was Glenn."
  withdrawn:
    - "He worked for the county."

- id: about_her_weights
  heard:
    - What does an inspector of weights and measures do?
    - What's weights and measures?
    - so he checked scales?
    - Did Glenn like his job?
    - Did he ever catch anyone cheating?
    - How do you inspect a gas pump?
  wary:
    - "He went around with a five-gallon can and a case of brass weights, seeing that people got what they paid for. He caught a few, and he loved it."
  warm:
    - "He tested every pump and scale in the county, and put a sticker on the honest ones. *She lifts her chin.* A crooked one made his week."

- id: about_her_glenn_age
  heard:
    - How old was Glenn?
    - How old was he?
    - what age was he when he died
    - Was he older than you?
    - Was Glenn in his seventies?
    - how old was your husband
  wary:
    - "Seventy-one. He had three years on me."
    - "He was seventy-one. I used to think that was old."
  warm:
    - "Seventy-one, three years ahead of me. *She frowns.* I suppose I'll catch up now."
  withdrawn:
    - "Seventy-one."

- id: about_her_glenn_birthday
  until: name_birthday
  heard:
    - When was Glenn's birthday?
    - When was he born?
    - is his birthday coming up
    - What month was his birthday?
    - Did Glenn like birthdays?
    - what day was glenn born
  wary:
    - "He was a June baby, and never cared for a fuss. *She looks at the lilac.* I'm not ready to talk about June."
  warm:
    - "It's next month. He used to say he'd had nothing to do with it. Let's leave that one for now."

- id: about_her_glenn_birthday_told
  needs: name_birthday
  heard:
    - When was Glenn's birthday?
    - When is his birthday again?
    - what day is the party
    - How old would he have been?
    - Did Glenn like birthdays?
    - what day was glenn born
  wary:
    - "June twelfth. He'd be seventy-two, and asking us not to make a fuss."
  warm:
    - "Seventy-two, on the twelfth of June. He claimed to hate a fuss, and then he counted the cards."

- id: about_her_glenn_looks
  heard:
    - What did Glenn look like?
    - Was he handsome?
    - how tall was he
    - Do you have a picture of him?
    - Was Glenn the tall man with the pencil?
    - Can I see a photo of Glenn?
    - do you have pics
    - Have you got any photos?
    - can u show me a picture
  wary:
    - "Six foot three, large ears, pencil in the shirt pocket. The pictures are all indoors, and he's blinking in most."
  warm:
    - "Long and thin, with those ears and that pencil. He photographs like a hostage, but I thought he was lovely."

- id: about_her_glenn_from
  heard:
    - Where was Glenn from?
    - Did he grow up around here?
    - is dombrowski polish
    - Does Glenn have any family left?
    - Did he have brothers or sisters?
    - Where did your husband grow up?
  wary:
    - "Glenn was born in the Polish end of Toledo, an only child. He was the last of his family."
  warm:
    - "Toledo Polish, and an only child, which explains a good deal. His people are all dead. His mother never got over my being Lutheran."

- id: about_her_glenn_served
  heard:
    - Was Glenn in the military?
    - Was he a veteran?
    - did he serve
    - Was Glenn in the Army?
    - Did he go to Vietnam?
    - was your husband ever in the navy
  wary:
    - "He was never in the service. The county got him young."
  warm:
    - "Glenn never served. It's a pity, in a way. He'd have loved the regulations."

- id: about_her_glenn_hobbies
  heard:
    - What did Glenn like to do?
    - Did he have any hobbies?
    - what was he into
    - What did he do for fun?
    - Did Glenn fish or golf?
    - What did you two like doing together?
    - did he have like a favorite thing
    - What was Glenn passionate about?
    - What made him happy?
    - What did he love most?
    - What did he enjoy?
  wary:
    - "Tomatoes, ball games on the radio, and polka records. I kept him company for two of the three."
  warm:
    - "He had his tomatoes, his Mud Hens and his polkas, and I had a book nearby. It doesn't sound like much. It took up all our time."
  withdrawn:
    - "He gardened."

- id: about_her_ordinary_day
  leads: true
  heard:
    - What was a normal day like for you two?
    - What was your routine together?
    - How did you spend your evenings with him?
    - what would you two be doing right now
    - Did you have any little rituals?
    - What was everyday life with Glenn like?
    - Did you have traditions together?
  wary:
    - "Coffee at seven, supper at six, and the ball game after. He did the bins and I told him he'd been a long time."
    - "He read me bits of the paper, and I said 'hm.' It took most of the day."
  warm:
    - "Nothing you could sell tickets to. Supper at six, he washed, I dried. *She looks at the house.* I thought it was just what we did while we waited for things."
  withdrawn:
    - "We kept regular hours."

- id: about_her_glenn_polka
  heard:
    - What music did Glenn like?
    - Did he really like polka?
    - did you two dance
    - Did you and Glenn have a song?
    - Do you still have his records?
    - Was he a good dancer?
    - Is there a song that reminds you of him?
    - What was your song?
  wary:
    - "With Glenn it was all polkas. He danced them counting out loud, and I've been left two hundred records I can't stand."
  warm:
    - "Polkas, heaven help me, two hundred records. He steered me around like a mower. *She shakes her head.* I'd put up with one now."

- id: about_her_glenn_food
  heard:
    - What was Glenn's favorite meal?
    - What did he like to eat?
    - did glenn cook
    - What did you use to make for him?
    - Who did the cooking, you or Glenn?
    - Did he have a sweet tooth?
  wary:
    - "I did the cooking, and he'd take kielbasa over any dessert. His own repertoire was toast."
  warm:
    - "Kielbasa, or one of his own tomatoes on white bread. I cooked. He read me the recipe and told me where I'd departed from it."

- id: about_her_glenn_father
  heard:
    - Was Glenn a good dad?
    - What was he like as a father?
    - was he close to the kids
    - Did he enjoy being a grandpa?
    - How was he with the grandchildren?
    - Did the children get along with him?
  wary:
    - "He was good with children, ours and Beth's. He took their questions seriously, and answered until they fell asleep."
  warm:
    - "They adored him. He measured every one of them on the pantry door, to the sixteenth of an inch. *She blinks.* It's never getting painted."

- id: about_her_glenn_things
  heard:
    - What will you do with his things?
    - Have you gone through his clothes?
    - are you keeping his stuff
    - Are you going to donate Glenn's clothes?
    - Have you started clearing out his belongings?
    - Is his recliner still there?
    - Is there anything of Glenn's you want to keep?
    - What will happen to Glenn's belongings?
  wary:
    - "I haven't given away so much as a sock. It's all staying in the house for now."
  warm:
    - "I'm keeping it all, the clothes and the chair. My sister keeps turning up with empty boxes, and I keep sending them home with her."
  withdrawn:
    - "His things are staying."

- id: about_her_wear_his
  heard:
    - Is that his cardigan?
    - Are you wearing Glenn's sweater?
    - Do you ever wear his clothes?
    - do you keep anything of his with you
    - Is there something of his that you treasure?
    - Do his things still smell like him?
  wary:
    - "The cardigan's mine. His would come to my knees. I do carry one of his pencils."
    - "I don't wear his things. I open the closet now and then and put my head in."
  warm:
    - "*She shows you a stub of pencil from her pocket.* Just this. The rest is on its hangers, and still smells like him."
  withdrawn:
    - "What I have on is my own."

- id: about_her_glenn_letter
  until: tape_search
  heard:
    - Did he leave you a letter?
    - Did Glenn write you a goodbye?
    - did he leave a message for you
    - Was there a last letter from him?
    - Did he write anything personal for you before he died?
    - did he leave you a card or anything
  wary:
    - "Nothing I'd call a letter. *She does up a button.* I'd sooner not go into that."
  warm:
    - "He wasn't a letter writer. That's a tender spot, if you don't mind."

- id: about_her_glenn_letter_told
  needs: tape_search
  heard:
    - Did he leave you a letter?
    - Did Glenn write you a goodbye?
    - so there was no letter at all
    - Was there a last letter from him?
    - Was there anything for you with the will?
    - did he leave you a card or anything
  wary:
    - "No letter that I can find. I even asked the lawyer. There was an envelope, and it was the title to the car."
  warm:
    - "Only the tape. *She shakes her head.* I've held his books by the covers and shaken them."

# His illness and death
- id: about_her_died_of
  heard:
    - How did he die?
    - What did Glenn die of?
    - was it cancer
    - What happened to Glenn?
    - Was it his heart?
    - What was wrong with him?
    - how did he pass away
  wary:
    - "Heart failure. He had it three years, and he died at home, in his sleep."
    - "It was heart failure, the slow kind."
  warm:
    - "His heart wore out. It took three years, and then he died in his sleep. *She sniffs.* Failure, they call it. He'd never failed anything."
  withdrawn:
    - "His heart."

- id: about_her_died_when
  until: met_before
  heard:
    - When did Glenn die?
    - How long has it been?
    - when did he pass
    - Has it been a month yet?
    - How long ago did you lose him?
    - What day did it happen?
    - when was this
    - When did it happen?
    - Was it recent?
    - how long ago was that
  wary:
    - "Three weeks ago yesterday. It was a Monday."
    - "It's three weeks and a day."
  warm:
    - "Twenty-two days, as of this morning. *She shakes her head.* It feels like one very long Monday."
  withdrawn:
    - "Three weeks ago Monday."

- id: about_her_died_where
  heard:
    - Did he die at home?
    - Was he in the hospital?
    - was he in hospice
    - Where did Glenn die?
    - Was he able to stay at home until the end?
    - Was he in a nursing home?
  wary:
    - "He was at home to the last, and died in his own recliner, in the den."
  warm:
    - "At home, in the den, in that ugly recliner. He hated the hospital. I did manage that much."
  withdrawn:
    - "At home."

- id: about_her_sick
  heard:
    - Was he sick for long?
    - How long was Glenn ill?
    - had he been sick a while
    - When was he diagnosed?
    - I didn't realize he was so sick.
    - I had no idea Glenn was ill.
  wary:
    - "Three years, and the last was the bad one. He didn't care to have it show from the street."
  warm:
    - "It was three years. He slept in a recliner for the last of them. But he got those bins out until this spring, resting twice each way."
  withdrawn:
    - "He was sick for three years."

- id: about_her_suffer
  heard:
    - Did he suffer?
    - Was it peaceful?
    - was he in pain
    - Was he comfortable at the end?
    - Did he go in his sleep?
    - I hope he didn't suffer.
  wary:
    - "He died in his sleep, and I'm told he wouldn't have felt it. Before that he was mostly tired and short of breath."
  warm:
    - "He was asleep, and the doctor says it was easy. *She rubs her arm.* It was the year beforehand that was hard work for him."
  withdrawn:
    - "He was asleep."

- id: about_her_nursed
  heard:
    - Did you take care of him yourself?
    - Were you his caregiver?
    - who looked after him
    - Did you nurse Glenn at home?
    - Did he need a lot of care?
    - were you the one taking care of glenn
  leads: true
  wary:
    - "I looked after him at home, all three years. It grew on us a little at a time."
  warm:
    - "That was my job, start to finish. I'd had no training but the attendance office."
  withdrawn:
    - "I looked after him."

- id: about_her_last_year
  leads: true
  heard:
    - What was the last year like for you?
    - What was it like taking care of him?
    - How was it for you while he was ill?
    - was it hard watching him get sicker
    - What were his last months like?
    - It must have been hard to watch him decline.
    - How did you manage all that caregiving?
  wary:
    - "It got smaller. First we gave up trips, then the stairs, and by the end we lived in the den."
    - "Long days and a short year. He got out of breath doing up his buttons, and I looked somewhere else."
  warm:
    - "*She rubs her arm.* It was hard work, and I was frightened most of the time. But he was there to be frightened about."
  withdrawn:
    - "It was a long year."

- id: about_her_patient
  leads: true
  heard:
    - How did he handle being sick?
    - Was Glenn a good patient?
    - How did he cope with his illness?
    - did he complain much
    - Did he stay cheerful?
    - Was it hard for him to slow down?
  wary:
    - "He never complained. He kept a chart."
    - "He hated being slow, and wouldn't say so. He'd stop halfway up the drive and pretend to inspect something."
  warm:
    - "He bore it like a long wait at the license bureau. *She shakes her head.* I'd have liked a little hollering."
  withdrawn:
    - "He put up with it."

- id: about_her_talked_death
  heard:
    - Did you two talk about it?
    - Did you ever discuss the end with him?
    - Was he frightened?
    - did he talk about dying
    - Did he tell you his wishes?
    - Was he at peace with it?
  wary:
    - "We settled the cremation years ago, in about a sentence. How he felt about it, he didn't say."
    - "We talked about pills and appointments. The rest we walked around."
  warm:
    - "We never did talk about it. *She looks at the house.* If he was frightened, he did it quietly. I thought there was time to ask."
  withdrawn:
    - "It wasn't discussed."

- id: about_her_expected
  until: tape_january
  heard:
    - Did he know he was dying?
    - Was it sudden?
    - did you see it coming
    - Was his death expected?
    - Did the doctors warn you?
    - Did you two know how little time he had?
  wary:
    - "I knew he was sick. I didn't know it would be April. *Her lips close.* That's as far as I'll go, at the curb."
    - "It came as a surprise to me. I'll leave it there."
  warm:
    - "I thought we had years yet. *She looks away.* That isn't a small question, and I can't do it justice just now."
  withdrawn:
    - "I wasn't expecting it."

- id: about_her_expected_told
  needs: tape_january
  heard:
    - Did he know he was dying?
    - Was it sudden?
    - did you see it coming
    - Was his death expected?
    - Did the doctors warn you?
    - So you had no idea?
  wary:
    - "He'd known since January. It was only sudden for me."
  warm:
    - "He had the whole winter's notice, and I had none. *She shakes her head.* I'd just bought him summer pajamas."
  withdrawn:
    - "He knew. I didn't."

- id: about_her_morning
  until: nurse_morning
  heard:
    - Were you with him when he died?
    - Who found him?
    - were you there when it happened
    - What happened that morning?
    - Were you the one who found Glenn?
    - How did you find out he had died?
  wary:
    - "I was in the house. *She takes hold of the bin.* I don't go into that day, if it's all the same to you."
  warm:
    - "I was home. I'm not being short with you, I just can't take that one head on."
  withdrawn:
    - "I won't discuss that."

- id: about_her_morning_told
  needs: nurse_morning
  heard:
    - Were you with him when he died?
    - Who found him?
    - were you there when it happened
    - What happened that morning?
    - Were you the one who found Glenn?
    - Was he already gone when you went in?
  wary:
    - "I wasn't in the room when he died. I found him when I took in his pills. I'd better not go back in there just now."
  warm:
    - "He'd died in the night, with me upstairs, and I found him. *She breathes carefully.* That's the short way to tell it."
  withdrawn:
    - "I found him. You heard."

- id: about_her_goodbye
  until: nurse_two
  heard:
    - Did you get to say goodbye?
    - What were his last words?
    - what was the last thing he said to you
    - Do you remember your last conversation?
    - Did you have a chance to say what you wanted to?
    - What did you last say to him?
  wary:
    - "There wasn't a goodbye. It was an ordinary Sunday night, and nobody said anything for the ages."
  warm:
    - "We said the usual things, like any other night. *She presses her lips together.* I'd have made more of an effort."
  withdrawn:
    - "There was no goodbye."

- id: about_her_goodbye_told
  needs: nurse_two
  heard:
    - Did you get to say goodbye?
    - What were his last words?
    - what was the last thing he said to you
    - Do you remember your last conversation?
    - Did you check on him that last night?
    - What did you last say to him?
  wary:
    - "There was no goodbye. I looked in at two, as usual. He said, 'Still here,' and I told him to see that he was."
  warm:
    - "Our last talk was at two that night. 'Still here,' he said, and I said, 'See that you are.' *She swallows.* That's what we had for a goodbye."
  withdrawn:
    - "I looked in at two. That was all."

# The funeral and the paperwork
- id: about_her_funeral_where
  heard:
    - When was the funeral?
    - Where was the service held?
    - was there a funeral
    - Have you had the memorial yet?
    - Was the funeral at St. Mark's?
    - did you have a church service for him
  wary:
    - "It was at St. Mark's Lutheran, the Saturday after he died."
  warm:
    - "St. Mark's, two weeks ago Saturday. It started on time, which he'd have appreciated."
  withdrawn:
    - "At St. Mark's. It's over."

- id: about_her_funeral_how
  until: name_giggles
  heard:
    - How was the funeral?
    - Did the service go well?
    - was it a nice service
    - How did you get through the funeral?
    - What was the service like?
    - Who gave the eulogy?
  leads: true
  wary:
    - "The pastor spoke, we sang, and there was ham. I got through it after my own fashion."
  warm:
    - "Three hymns, the pastor, and ham in the basement. I'm told it was lovely."
  withdrawn:
    - "It was a funeral."

- id: about_her_funeral_how_told
  needs: name_giggles
  heard:
    - How was the rest of the funeral?
    - Did the service go well?
    - was it a nice service otherwise
    - How did you get through the funeral?
    - What was the service like?
    - Who gave the eulogy?
  wary:
    - "The pastor did all the talking, and it was a nice service for whoever he had in mind. I behaved from the second hymn on."
  warm:
    - "Apart from the pastor's speech and my fit, very dignified. *She thinks.* The hymns got me. That time it really was sobbing."

- id: about_her_funeral_crowd
  heard:
    - Did a lot of people come to the funeral?
    - How many people were at the service?
    - was it a big funeral
    - Who came to the funeral?
    - Was there a good turnout?
    - Was there a reception afterward?
  wary:
    - "About ninety, between family, church and the county. Then ham sandwiches in the basement."
  warm:
    - "Ninety or so, and they all stayed for the ham. Glenn would have given you the exact figure."

- id: about_her_cremated
  until: name_buick
  heard:
    - Where is he buried?
    - Was he cremated?
    - which cemetery is he in
    - Do you visit his grave?
    - Was it a burial or a cremation?
    - Have you picked out a headstone?
  wary:
    - "He was cremated, as he wished, so there's no grave. The rest isn't settled."
  warm:
    - "There's no grave. Glenn asked to be cremated. He'd priced both."
  withdrawn:
    - "He was cremated."

- id: about_her_ashes
  until: name_buick
  heard:
    - Where are his ashes?
    - What will you do with the ashes?
    - are you going to scatter his ashes
    - Do you keep the urn in the house?
    - Have you gotten his ashes back?
    - did you pick out an urn
  wary:
    - "I have them. *She folds her arms.* As to where he goes, I'm not taking questions yet."
  warm:
    - "They've been picked up. I haven't told the children any more than that, so don't feel slighted."
  withdrawn:
    - "I'd rather not speak of the ashes."

- id: about_her_ashes_told
  needs: name_buick
  heard:
    - What will you do with the ashes?
    - are you going to scatter his ashes
    - Will you bury him somewhere?
    - Did Glenn say where he wanted to end up?
    - Is there a grave?
    - Was he cremated?
  wary:
    - "He asked to be cremated and never said what next. So there's no grave and no plan. There's a Buick."
  warm:
    - "He left the ashes up to me, and I can't think past the driveway. *She looks at the car.* He's all right where he is tonight."
  withdrawn:
    - "I haven't decided."

- id: about_her_paperwork
  heard:
    - Is there a lot of paperwork?
    - How's it going with the bank and the insurance?
    - have you sorted out the estate
    - Are you dealing with all the accounts?
    - The paperwork must be endless.
    - Have you had to make a lot of phone calls?
    - Has the insurance paid out yet?
    - It's the paperwork that nobody warns you about.
    - Who is helping you with the legal things?
    - There's so much admin when someone dies.
  wary:
    - "I'm on hold most of the day, with the bank or the insurance. Everybody wants a death certificate, like an autograph."
    - "It's a full-time job. I've spelled Dombrowski to half the country."
  warm:
    - "It never ends. The cable company says it can only close the account if it speaks to Glenn. I told them to let me know how they get on."
  withdrawn:
    - "It's getting done."

- id: about_her_thank_yous
  heard:
    - Have you finished the thank-you notes?
    - How many thank-you cards do you have to write?
    - did you get a lot of sympathy cards
    - Do you really have to write thank-yous?
    - How are the thank-you notes coming?
    - did people send lots of flowers
  wary:
    - "Sixty people sent something, and I've thanked thirty-eight. I was brought up to, and I do it on a TV tray."
  warm:
    - "Thirty-eight notes written, out of sixty. *She flexes her hand.* It's a strange custom. Your husband dies and you get homework."

- id: about_her_donation
  heard:
    - Is there a charity I could give to in his name?
    - Where can I send a donation?
    - can i send flowers
    - Is there a memorial fund for Glenn?
    - I'd like to donate something in his memory.
    - Did you ask for donations instead of flowers?
  wary:
    - "That's good of you. We said the food pantry at St. Mark's. I have no more vases."
  warm:
    - "The church food pantry, if you'd like to, and no flowers. *She points.* And let me off the thank-you note."

# Follow-ups that name nothing, and mean whatever she has just spoken of
- id: about_her_kids_ages
  after: about_her_kids
  heard:
    - How old are they?
    - What do they do?
    - are they grown
    - Tell me about them.
    - Which one is older?
    - what are they like
  wary:
    - "Beth's forty-one and a pharmacist. Andy's thirty-eight and teaches band. She's the brisk one."
  warm:
    - "Forty-one and thirty-eight, a pharmacist and a band teacher. Beth's brisk and Andy's tender, and I still cut their sandwiches."

- id: about_her_kids_see
  after: about_her_kids
  heard:
    - Do you see them much?
    - Do they visit?
    - thats far away
    - Did they come?
    - Do you miss them?
    - are they coming back
  wary:
    - "It's a long way, so twice a year, as a rule. They were both here for a week after the funeral."
  warm:
    - "I get them at Christmas and in the summer, and I just had them for a week. It's never enough, and I'm always worn out."

- id: about_her_family_see
  after: about_her_family
  heard:
    - Do you see them much?
    - Do they visit?
    - thats far away
    - Have they been around?
    - Are you close with them?
    - do they help out
  wary:
    - "We're close, for people so spread out. The children stayed a week after the funeral, and Lois comes whether I ask or not."
  warm:
    - "They do all they can from where they are. I had the children for a week, and Lois drives over to rearrange my cupboards."

- id: about_her_grandkids_like
  after: about_her_grandkids
  heard:
    - What are they like?
    - Tell me about them.
    - aww they sound sweet
    - Do they understand?
    - How are they taking it?
    - how are they doing
  wary:
    - "Nora's a serious person, and she understands. Theo's all noise, and asked who's going to have Grandpa's ears."
  warm:
    - "Nora's solemn, and writes me letters. Theo wanted to know if Grandpa will still be dead at Christmas. *She blinks.* I thought it was a fair question."

- id: about_her_sister_close
  after: about_her_sister
  heard:
    - Are you close?
    - Do you get along?
    - whats she like
    - Does she visit?
    - Has she been helpful?
    - Do you see her often?
  wary:
    - "She comes every week or so, with opinions. I'd give her a kidney, but I wouldn't share a motel room."
  warm:
    - "We're close, the way a shoe is. She's over most weeks to tell me what I ought to be doing, and I'd be lost without her."

- id: about_her_cat_age
  after: about_her_cat
  heard:
    - How old is he?
    - How long have you had him?
    - is he old
    - Where did you get him?
    - Was he a rescue?
    - is it a boy or a girl
  wary:
    - "He's a tom, eleven years old. Glenn found him behind a gas pump as a kitten."
  warm:
    - "He's eleven, an old bachelor. Glenn spotted him behind a gas pump and brought him home in his hat."

- id: about_her_cat_like
  after: about_her_cat
  heard:
    - What's he like?
    - Is he friendly?
    - what kind is he
    - Tell me about him.
    - Is he good company?
    - aww he sounds cute
  wary:
    - "Ounce is a plain gray cat, shaped like a footstool, and about as demonstrative."
  warm:
    - "He's no particular breed and no particular use. He does sit on my feet, now that his first choice is unavailable."

- id: about_her_cat_why
  after: about_her_cat
  heard:
    - Why that name?
    - Ounce?
    - how did he get that name
    - That's a great name.
    - Who named him?
    - haha why ounce
  wary:
    - "Glenn named him, when he was a very small kitten. It has not held up."
  warm:
    - "That's Glenn's doing. He was next to nothing as a kitten. He's two hundred and seventy-two ounces now. Glenn worked it out."

- id: about_her_job_years
  after: about_her_job
  heard:
    - For how long?
    - How long were you there?
    - how many years
    - When did you stop?
    - How long did you do that?
    - when did you leave
  wary:
    - "Thirty-one years, ending six years ago. I outlasted seven principals."
  warm:
    - "Thirty-one years, and I left six years ago. By the end I was getting excuses from the children of the original excuses."

- id: about_her_job_liked
  after: about_her_job
  heard:
    - Did you like it?
    - What was that like?
    - do you miss it
    - Was it hard?
    - That sounds like a fun job.
    - did you enjoy that
  wary:
    - "I liked it very much. Bedlam until nine, and then I knew everything about everybody."
  warm:
    - "I loved it. Twelve is a terrible age, and somebody ought to notice when you aren't there."

- id: about_her_met_then
  after: about_her_met
  heard:
    - And then what?
    - What happened next?
    - so how did you end up together
    - What changed your mind?
    - Did he come back?
    - haha then what happened
  wary:
    - "He came back to retest it. Four times. There was nothing wrong with it after the first."
  warm:
    - "He kept coming back to check that scale, getting redder every time. I finally asked him to a fish fry, and that was that."

- id: about_her_met_scale
  after: about_her_met
  heard:
    - What was wrong with it?
    - Why did it fail?
    - was it really off
    - Were you cheating people?
    - How far off was it?
    - did you get in trouble
  wary:
    - "It was off by half an ounce, in the customer's favor. He said that wasn't the point, and hung a red tag on it."
  warm:
    - "Half an ounce off, and we were the ones losing by it. He tagged it anyway. *She smiles.* I still have the tag."

- id: about_her_glenn_job_what
  after: about_her_glenn_job
  heard:
    - What's that?
    - What does that involve?
    - is that a real job
    - Did he like it?
    - Was he good at it?
    - huh never heard of that
  wary:
    - "He made sure a pound was a pound and a gallon was a gallon. He was born for it."
  warm:
    - "Somebody has to check that the pumps and scales tell the truth. He couldn't believe they paid him."

- id: about_her_died_of_treatment
  after: about_her_died_of
  heard:
    - Couldn't they do anything?
    - Was there no treatment?
    - did they try surgery
    - Could they not fix it?
    - What about a transplant?
    - did the medicine help
  wary:
    - "They did what there was to do, which was mostly pills. It bought time. It was never going to be fixed."
  warm:
    - "It was pills, mainly. He wasn't a candidate for anything grander. They were good to him, and it got us three years."

- id: about_her_counseling_why
  after: about_her_counseling
  heard:
    - Why not?
    - Do you think you'll go?
    - how come
    - What's stopping you?
    - Would you want to?
    - not your thing?
  wary:
    - "I may yet. But I'd know half the room, and I'd end up making the coffee."
  warm:
    - "Someday, maybe. You have to go around the circle and say why you're there. *She shakes her head.* I'm not ready to qualify."

- id: about_her_books_why
  after: about_her_books
  heard:
    - Why the last page first?
    - Doesn't that spoil it?
    - why would you do that
    - That's cheating!
    - You read the ending first?
    - lol that ruins it
  wary:
    - "I like to know who did it, and then watch them lie. It's what I did for a living."
  warm:
    - "I enjoy a thing more when I know how it comes out. I've never cared for surprises."

- id: about_her_move_why
  after: about_her_move
  heard:
    - Why not?
    - Are you sure?
    - wont it be too much for you
    - What do your kids think?
    - Not even to Tucson?
    - how come
  wary:
    - "Beth would like me in Tucson, but my whole life is here. And I don't trust a place with gravel for a lawn."
  warm:
    - "The children have hinted. But I can walk through that house in the dark, and I'm not up to learning another."
