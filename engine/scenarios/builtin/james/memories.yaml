# What James may tell, in order within each thread. Threads interleave, so each `say` names its own subject.

# Danny Ortiz
- id: ortiz_week
  thread: ortiz
  layer: 1
  fact: This week is hard for him every October, for a reason that he does not name.
  say: "*He rubs his thumb along the cup's seam.* I'll say this much. You caught me on a bad week. Comes around every October. I see the pumpkins go out and think, here we go."
  invited_by:
    - Has it been a rough week?
    - Is something on your mind today?
    - It seems like more than just the noise.
    - How are you doing, really?
  thought: Why did I say that. Now they'll ask.
  cue:
    kind: disclosure
    signal: He hinted that this week hurts, without saying why.
    skill: permission
    example: Sounds like this time of year weighs on you. You don't have to say why.

- id: ortiz_name
  thread: ortiz
  layer: 1
  fact: His best friend and Army co-driver was Danny Ortiz, who sang badly and put hot sauce on everything.
  say: "*One corner of his mouth moves.* Somebody's been on my mind. Danny Ortiz, my co-driver in the Army. Put hot sauce on pound cake. Sang the whole way, every run, and never once hit a note. Best friend I ever had."
  invited_by:
    - What does October bring back for you?
    - Are you thinking about someone?
    - Who were you close to in the service?
    - It sounds like this week holds a memory.
  thought: I haven't said his name out loud since last fall. It still comes out the same.
  cue:
    kind: disclosure
    signal: He named his best friend, fondly and in the past tense.
    skill: open_question
    example: He sounds like good company on a long road. What was he like to ride with?

- id: ortiz_lost
  thread: ortiz
  layer: 2
  fact: Danny died on a convoy ten years ago this week, aged twenty-seven.
  say: "*He looks at the far curb.* I'd better tell you the rest. Danny didn't come home. It was a convoy, ten years ago this week. He was twenty-seven. I still hear something dumb on the radio and think, I've got to tell him."
  invited_by:
    - It sounds like you miss Danny.
    - He clearly meant a lot to you.
    - Tell me more about your friend.
    - Is he the reason this week is hard?
  thought: There, it's said. Please don't ask me how.
  cue:
    kind: disclosure
    signal: He said that his best friend died, and that the anniversary is this week.
    skill: validation
    example: I'm so sorry. Ten years, and he's still the one you want to tell. No wonder this week hurts.

- id: ortiz_letters
  thread: ortiz
  layer: 2
  fact: Danny's mother writes to him every year; he has never answered, and carries her latest letter in his jacket.
  say: "*He presses a hand to his jacket, and paper crackles.* Here's something I don't tell people. Danny's mother writes me every October. Blue ink, both sides. Asks if I'm eating. Ten letters, and I haven't answered one. I carry this one like a parking ticket."
  invited_by:
    - Do you keep in touch with his family?
    - Is there anyone else who remembers him with you?
    - How do you get through the anniversary?
    - That's a long time to carry that grief.
  thought: What kind of man lets an old woman write ten times. Go on, think it.
  cue:
    kind: disclosure
    signal: He admitted, with shame, that he has never answered his friend's mother.
    skill: reflection
    example: You keep it right there with you. It sounds like it matters so much that no answer feels good enough.

- id: ortiz_seats
  thread: ortiz
  layer: 3
  fact: He and Danny had swapped seats on the day Danny died, and he has never told Danny's mother.
  say: "*His voice drops almost under the traffic.* There's a part I leave out. The day Danny died, we'd swapped seats. My back was sore, so I asked. He said, sure, old man. His mother calls me a blessing, and she doesn't know whose seat that was."
  invited_by:
    - What makes it so hard to write back?
    - It sounds like you feel you owe her something.
    - It seems like there's guilt mixed in with the grief.
    - Something stops you every time you try to answer.
  thought: I have never said that to anyone. I can't look up yet.
  cue:
    kind: disclosure
    signal: He told you the thing that he blames himself for. He needs company more than a verdict.
    skill: presence
    example: That's so much to have carried alone for ten years. I'm still here. Take all the time you need.

- id: ortiz_stamp
  thread: ortiz
  layer: 3
  fact: Danny's mother has asked for one story about her son; he has one in mind, and has bought a stamp.
  say: "*He eases the envelope halfway out.* I'll tell you where I'm at. This year Danny's mother asked for one story about him she hasn't heard. I keep thinking of the time he serenaded a goat off the road. I bought a stamp. That's as far as I've got."
  invited_by:
    - What would you want his mother to know?
    - What do you think Danny would say to you?
    - What does she say in her letter?
    - You loved him, and so does she.
  thought: She'd laugh at the goat. I bet she laughs like he did.
  cue:
    kind: disclosure
    signal: He showed you a first small step toward answering. It is his to take, at his own pace.
    skill: affirmation
    example: You've kept a piece of him safe that she doesn't have yet. After ten years, buying that stamp took something.

# Maddie
- id: maddie_name
  thread: maddie
  layer: 1
  fact: He has a daughter, Maddie, who plays the clarinet.
  say: "*He taps four slow beats on the cup.* Don't mind the tapping. Got it from my daughter, Maddie. She counts under her breath, playing clarinet. I borrow it, times like this. One, two, three, four."
  invited_by:
    - Do you have family around here?
    - What helps when you get rattled?
    - Who are the important people in your life?
    - What's something good in your life?
  thought: Look at me, telling somebody at a bus stop about my kid. She's the one good thing I've got to show.
  cue:
    kind: disclosure
    signal: He brought up his daughter, and that thinking of her steadies him.
    skill: open_question
    example: So she's with you even at a bus stop. What's she like?

- id: maddie_sundays
  thread: maddie
  layer: 1
  fact: Maddie lives across town with his ex-wife, Karen, and he sees her every other Sunday.
  say: "*He looks off toward the river.* I'll tell you how it stands with Maddie. She lives across town with her mom. Karen, my ex. I get every other Sunday. I buy her cereal, and it goes stale in between."
  invited_by:
    - How are things between you and your daughter?
    - You sound proud of her.
    - Tell me about Maddie.
    - What do the two of you do together?
  thought: The cereal. Of all the things to get a lump in my throat about.
  cue:
    kind: disclosure
    signal: He let on how little he sees his daughter, by way of a box of cereal.
    skill: reflection
    example: It sounds like you miss her on all the days in between.

- id: maddie_concert
  thread: maddie
  layer: 2
  fact: He walked out of Maddie's spring concert when the cymbals and the crowd got to him, and she saw him go.
  say: "*His breath shortens, and his eyes fix on nothing.* There's one I might as well tell. Maddie's concert, last spring. Packed gym, doors shut. Then the cymbals, and I'm climbing over knees to get out. She was looking right at me. I can hear those things now."
  invited_by:
    - Do you get to hear her play?
    - It sounds like you wish you were there for more of her life.
    - What makes it hard to be around more?
    - Has the noise ever got in the way with your family?
  thought: It's too hot in here. No. I'm outside. Where's the door.
  cue:
    kind: grounding
    signal: Telling you about the concert pulled him back into it. His breathing changed and he stopped seeing the street.
    skill: grounding
    example: You're outside now, on Alder Street, with plenty of air and room. I'm right here. We can take a breath.

- id: maddie_quiet
  thread: maddie
  layer: 2
  fact: Since the concert, Maddie has stopped asking him to come to things.
  say: "*He picks at the rim of the cup.* I'll tell you what gets me. Maddie used to ask me to everything. Made me tickets, with a marker. Since that concert, not one. She says, it's okay, Dad, it's boring anyway. I'd give a lot for her to be mad."
  invited_by:
    - How have things been with her since the concert?
    - It must have hurt that she saw you leave.
    - You wanted so much to stay for her.
    - How did she take it?
  thought: She let me off the hook. A kid, and she let me off the hook.
  cue:
    kind: disclosure
    signal: He told you that his daughter has stopped inviting him, and that her kindness hurts more than anger would.
    skill: validation
    example: Of course that hurts. It's so hard to have her stop asking, when you want to be there.

- id: maddie_careful
  thread: maddie
  layer: 3
  fact: Maddie has learned to be quiet around him, and he fears that she thinks she is the trouble.
  say: "*He has to start twice.* Here's one I haven't said out loud. Maddie shuts my cupboards with two hands, so they won't bang. Last time, she left the clarinet in her mom's car. She thinks she's the noise. She's all I ever want to hear, and I've never told her."
  invited_by:
    - What worries you most about Maddie?
    - It sounds like you're afraid of losing her.
    - It seems like she's trying to protect you.
    - What do you wish she knew?
  thought: I was supposed to be the one who was careful with her.
  cue:
    kind: disclosure
    signal: He shared his deepest fear as a father, that his daughter is making herself small for him.
    skill: reflection
    example: You want her to be as loud as she likes around you, and it breaks your heart that she might think she's the problem.

- id: maddie_thursday
  thread: maddie
  layer: 3
  fact: Maddie has another concert on Thursday, and he is thinking of standing by the door and telling her why beforehand.
  say: "*He lets out a long breath.* Let me try something out on you. Maddie's got another concert Thursday. There's a side door the school props open. A man could stand there and hear the whole thing. I could call her first. Tell her, if I step out, I'm still listening."
  invited_by:
    - What would you like to happen with her?
    - You love her so much.
    - Is there another chance to hear her play?
    - You haven't given up on being her dad.
  thought: It sounded almost like a plan, out loud. Seven o'clock. I could get there early.
  cue:
    kind: disclosure
    signal: He tried out a hopeful plan of his own on you. It needs noticing, with no push.
    skill: affirmation
    example: You went and found a way to be there for her that you can manage. That's a dad who keeps trying.

# The veterans' group
- id: group_sleep
  thread: group
  layer: 1
  fact: He sleeps about three hours a night.
  say: "*He presses a knuckle into one eye.* I'll own up to something. I barely sleep. Three hours, about. Then I check the locks. Everything's louder on three hours."
  invited_by:
    - You look worn out.
    - It must be exhausting being on alert like that.
    - How have you been sleeping?
    - That noise really shook you.
  thought: Tired is a safe thing to admit. Everybody's tired.
  cue:
    kind: disclosure
    signal: He admitted that he barely sleeps. Tips would be easy to give, and he has heard them all.
    skill: validation
    example: Three hours, and on watch for the rest. Anyone would be worn thin by that.

- id: group_keys
  thread: group
  layer: 1
  fact: He drove Army trucks for eleven years but no longer drives on the road, and still carries the key to his pickup.
  say: "*He watches a pickup go by, all the way to the corner.* I'll let you in on something. Eleven years I drove for the Army. Could back a trailer through a keyhole. Now I ride the bus, with my truck key in my pocket."
  invited_by:
    - What's changed for you since you got out?
    - How is it, taking the bus every day?
    - It sounds like it takes a toll on your everyday life.
    - What did you do in the Army?
  thought: I was good at it. I'd like one person on this street to know that.
  cue:
    kind: disclosure
    signal: He mentioned, half joking, that he has given up something that he was proud of.
    skill: reflection
    example: You were really good at it. It sounds like you miss being behind the wheel.

- id: group_highway
  thread: group
  layer: 2
  fact: He gave up driving three years ago, after freezing at the sight of a trash bag on the highway.
  say: "*His hand closes on a wheel that isn't there.* This'll sound stupid. I quit driving over a trash bag. Side of the highway. I stopped dead in the lane and couldn't move. Horns all around. *He is staring at the gutter, hardly breathing.* It was just lying there."
  invited_by:
    - What made you step away from driving?
    - It sounds like you miss driving.
    - Giving that up must have been a real loss.
    - What is it like for you on the road now?
  thought: Check the shoulder. Check the culvert. Why has everybody stopped.
  cue:
    kind: grounding
    signal: The memory of the highway took hold of him. He stared, held his breath and repeated himself.
    skill: grounding
    example: You're at the bus stop with me, and nothing here needs watching. Can you feel the cup in your hand?

- id: group_door
  thread: group
  layer: 2
  fact: Today he went to a veterans' group for the third time, and for the third time did not get through the door.
  say: "*He tips his head back up the street.* Since I'm telling things. There's a veterans' group meets up that way. That's where I was today. Outside of it, anyhow. Third time I've stood there, read the sign on the door, and gone and bought a coffee."
  invited_by:
    - Do you have anyone to talk to about this?
    - What brought you out today?
    - That's a lot to handle on your own.
    - What kind of support have you had?
  thought: Here comes the pep talk. I've already given it to myself, all three times.
  cue:
    kind: disclosure
    signal: He told you about trying to get help, and counts it as three failures.
    skill: affirmation
    example: Three times you've come all the way to that door, hard as it is. You keep coming back.

- id: group_useful
  thread: group
  layer: 3
  fact: He was the one who looked after everyone; he misses being useful, and going into the group would mean being the one who needs help.
  say: "*He straightens, and for a second the sergeant shows.* I'll tell you what I think stops me at that door. I had eighteen soldiers. Knew whose feet hurt, whose wife quit writing. They came to me. Walk into that group, and I'm the one who needs looking after. Nobody's needed me in years."
  invited_by:
    - What stops you at the door?
    - What would it mean to walk in?
    - It sounds hard to be the one asking for help.
    - What do you miss most about the Army?
  thought: So that's what it is. All this time I blamed the door.
  cue:
    kind: disclosure
    signal: He told you what stops him. He has lost his place as the one whom others lean on.
    skill: reflection
    example: Looking after people was who you were. It sounds lonely, having all that care and nowhere to put it.

- id: group_chairs
  thread: group
  layer: 3
  fact: He has noticed an old man setting out the group's chairs alone, and is thinking of going early next week to help.
  say: "*He scratches his jaw.* I'll tell you something I noticed. An old fellow sets up for that veterans' group. I've seen him through the window. Bad hip, one folding chair at a time. I could go early next week. Just for the chairs. I can carry four."
  invited_by:
    - What might make that door a little easier?
    - You still have a lot to give.
    - You're still someone who looks out for people.
    - What would feeling useful look like now?
  thought: And once the chairs are out, it would be rude not to sit in one.
  cue:
    kind: disclosure
    signal: He found his own way in, as a helper. It will hold best if it stays his choice.
    skill: permission
    example: Even from outside, you spotted who needed a hand. It can be just the chairs, for as long as you want.
