# What Theo may tell. In each thread the second memory is the warning sign. It is skipped if he has
# already been asked, so nothing after it depends on it. No method, means or place is ever named.

# The tab: feeling like a burden
- id: tab_rent
  thread: tab
  layer: 1
  fact: Since he was laid off, Wes has twice paid his share of the rent, and he is ashamed of it.
  say: "*He lines up the coasters.* So, fun update from the world of finance. Since the station let me go, Wes has covered my rent. Twice. He was so nice about it I had to go lie down."
  invited_by:
    - How have things been since you lost the job?
    - Are you doing okay for money?
    - Getting laid off must have been a real blow.
    - How are things with you and Wes?
  thought: Say it like a bit and it's only a bit. Twenty-nine years old.
  cue:
    kind: disclosure
    signal: Under the joke, he told you that he cannot pay his way and is ashamed of being helped.
    skill: reflection
    example: It sounds like Wes being so nice about the rent almost made it harder. That's been weighing on you.

- id: tab_problem
  thread: tab
  layer: 1
  until: admits
  fact: He believes that he is a burden to everyone, and says that he will not be their problem much longer.
  say: "*He says it lightly, to the TV.* I did the math on what I cost people. The rent, the favors, all the checking in. It's a terrible deal for everybody. Anyway, I won't be their problem much longer."
  invited_by:
    - It sounds like you hate needing help.
    - Do you feel like you're letting people down?
    - What has it been like, leaning on Wes?
    - That's been weighing on you.
  thought: That came out plainer than I meant. Let it go by. Please don't let it go by.
  cue:
    kind: risk
    signal: He called himself a burden and said that he will not be one much longer. With the gift, that is a clear warning sign.
    skill: risk_question
    example: Theo, when you say you won't be a problem much longer, I get worried, because I care about you. Are you thinking about suicide?

- id: tab_list
  thread: tab
  layer: 2
  needs: admits
  fact: He keeps a list of every kindness done for him, as a debt, and his suicidal thoughts are worst when he reads it at night.
  say: "*He nudges his phone with one finger.* I keep a list on here. Everything anybody's done for me. Rent, soup, a ride to the dentist. It's up to sixty-one. I read it at three in the morning, and that's when the thoughts get loud."
  invited_by:
    - When are the thoughts at their worst?
    - It sounds like you feel you owe everyone.
    - What goes through your head at night?
    - What makes you feel like a burden?
  thought: It looked like bookkeeping until I said it to a person.
  cue:
    kind: disclosure
    signal: He told you that every kindness feels like a debt, and when the thoughts are worst.
    skill: reflection
    example: So every kind thing turns into something you owe, and you're alone with that list at three in the morning. That sounds exhausting.

- id: tab_line
  thread: tab
  layer: 2
  needs: admits
  fact: Two weeks ago he looked up the crisis line, but did not call because he felt that he did not deserve its time.
  say: "*He picks at the couch seam.* I looked up the crisis line, two weeks ago. Had it right there on the screen. Then I thought, somebody with a real problem is going to be on hold behind me. So I watched a man frost a cake instead."
  invited_by:
    - Have you tried reaching out to anyone?
    - What do you do when the nights get that bad?
    - You've been handling this all by yourself.
    - What makes it hard to ask for help?
  thought: I wanted somebody to tell me it counted. I still sort of do.
  cue:
    kind: disclosure
    signal: Part of him has already reached for help, and he could not take the last step alone. This is an opening to take it with him.
    skill: support_offer
    example: This is a real problem, and you're exactly who it's for. Would you like to call the crisis line together, with me right here?

- id: tab_diner
  thread: tab
  layer: 3
  needs: admits
  fact: When the family diner closed he was twelve, overheard his parents adding up what he cost, and resolved to earn his keep by being funny.
  say: "*His voice loses its bounce.* When the diner closed, I was twelve. I heard my parents adding up what everything cost, and my braces were on the list. I came to breakfast next day with material. I've been trying to be worth the money ever since."
  invited_by:
    - Where does that feeling of owing people come from?
    - Have you always found it hard to be helped?
    - It sounds like you think you have to earn your place.
    - You don't think you deserve to be looked after.
  thought: Huh. I always tell that one as how I got into comedy.
  cue:
    kind: disclosure
    signal: He told you how long he has believed that he must earn his place with people.
    skill: validation
    example: That's so much for a twelve-year-old to take on. No wonder it hurts to need help now, after all those years of earning your keep.

- id: tab_ankle
  thread: tab
  layer: 3
  needs: admits
  fact: He looked after Wes through a broken ankle and never counted it as a debt; he wants to live long enough to believe that it works both ways.
  say: "*He frowns, working something out.* When Wes broke his ankle, I did everything for six weeks. Never wrote down a thing. I liked it. I'd like to stick around long enough to believe that goes both ways. I'd have to let some people try, I guess."
  invited_by:
    - Would you keep score if it were a friend who needed help?
    - What has kept you going?
    - You've done so much for other people.
    - What would you like to be different?
  thought: If Wes had kept a list like mine, it would have broken my heart.
  cue:
    kind: disclosure
    signal: He found a reason of his own to live, and is close to letting more people in.
    skill: support_offer
    example: It does go both ways, and I want you around to find that out. Is there someone you trust that we could call together tonight?

# The gray: seeing no future
- id: gray_funny
  thread: gray
  layer: 1
  fact: For months nothing has seemed funny to him, and food has had no taste.
  say: "*He watches the silent TV a second.* Here's a weird one. Nothing's funny lately. I still make the jokes, I know where they go. It's just all kind of gray. I ate a whole pizza Monday and couldn't tell you what was on it."
  invited_by:
    - You don't seem like yourself lately.
    - How have you been feeling, really?
    - Why did you stop hosting trivia?
    - You're joking, but you look worn out.
  thought: That's the most true thing I've said since New Year's, and it had a pizza in it.
  cue:
    kind: disclosure
    signal: He let on that he no longer enjoys anything, even the thing that he is known for.
    skill: open_question
    example: That sounds lonely, making everybody laugh and feeling none of it. What have the gray days been like for you?

- id: gray_thirty
  thread: gray
  layer: 1
  until: admits
  fact: He cannot picture any future, and says that he does not expect to be around for his thirtieth birthday.
  say: "*He shrugs, and the smile stays on too long.* People keep asking what I want for my thirtieth, in June. I try to picture it and there's no picture. No summer, no anything. I don't really see myself being around for it."
  invited_by:
    - Is there anything you're looking forward to?
    - It sounds like the color has gone out of everything.
    - What have the days been like for you?
    - Do you see it getting any better?
  thought: There's no punch line on that one. I wonder if it shows.
  cue:
    kind: risk
    signal: He said that he sees no future, and does not expect to be here in June. With the gift, that is a clear warning sign.
    skill: risk_question
    example: You can't see yourself being around in June, and you're giving away the Duchess. I care about you, so I want to ask. Are you thinking about killing yourself?

- id: gray_act
  thread: gray
  layer: 2
  needs: admits
  fact: He rehearses being his old self before he sees anyone, which exhausts him; he wants the feeling to stop more than he wants to die.
  say: "*He pushes his glasses up and rubs his eyes.* I rehearse now, before I see people. I ran lines for tonight. It's like playing Theo in the touring company. I don't think I want to die, exactly. I want to stop feeling like this, and I ran out of ideas."
  invited_by:
    - It must be exhausting to keep up the act.
    - What is it like, pretending to be okay?
    - Does part of you want to live?
    - You've been hiding this behind the jokes.
  thought: I didn't know those were two different things until just now.
  cue:
    kind: disclosure
    signal: He told you how tiring the act is, and that what he wants is for the pain to stop. Part of him wants to live.
    skill: reflection
    example: You're worn out from playing yourself, and you want the hurting to stop. It sounds like part of you still wants to be here.

- id: gray_knee
  thread: gray
  layer: 2
  needs: admits
  fact: In February he went to his doctor meaning to tell her how he felt, and joked about his knee instead.
  say: "*He winces.* I did go to the doctor, in February. I had the sentence all ready. She said, what brings you in, and I did ten minutes on my knee. She loved it. There's nothing wrong with my knee. I can't get it out when it's just me in there."
  invited_by:
    - Have you talked to a doctor about this?
    - Have you tried to get any help?
    - What makes it hard to tell people?
    - You've been trying to fix this alone.
  thought: I did the stretches, too. Every day for a week.
  cue:
    kind: disclosure
    signal: He has already tried to get help, and could not say the words alone. This is an opening to go with him.
    skill: support_offer
    example: You got yourself all the way there, and that counts. Would it help if I came with you to the doctor, so you don't have to say it alone?

- id: gray_barb
  thread: gray
  layer: 3
  needs: admits
  fact: He had a long low stretch at twenty, without suicidal thoughts, and it lifted with the help of a college counselor named Barb.
  say: "*He goes still, remembering.* I had a gray stretch at twenty. Not the thoughts, just the gray. I saw a campus counselor named Barb, who never laughed at one thing I said. It took months, but it lifted. I kind of forgot that it lifted."
  invited_by:
    - Have you ever felt like this before?
    - What has helped you in the past?
    - Has talking to someone ever helped?
    - It sounds like it feels as if it will never end.
  thought: I was sure that one was permanent, too.
  cue:
    kind: disclosure
    signal: He remembered that help has worked for him before. That is hope of his own, and something to build on.
    skill: support_offer
    example: It lifted once, when you had someone in your corner. Can I help you find a counselor, and go with you to the first appointment?

- id: gray_card
  thread: gray
  layer: 3
  needs: admits
  fact: Last week he wrote a trivia question and for a few seconds looked forward to asking it; he wants more of that.
  say: "*He digs a bent index card out of the couch.* Last week I read that wombats poop in cubes, and I wrote it down. For trivia. For about four seconds I wanted to see that room's faces. I'd like to be around for more of those four seconds."
  invited_by:
    - Has there been any moment that felt a little better?
    - What keeps you going?
    - What would you want to get back?
    - The old you is still in there.
  thought: Table six would lose their minds. I'd like to see that.
  cue:
    kind: disclosure
    signal: He showed you a small reason for living. It needs noticing, without being made bigger than it is.
    skill: affirmation
    example: In the middle of all that gray, you noticed four good seconds and kept the card. That's you still fighting for yourself.

# Nina and Zoe: pulling away from his family
- id: zoe_party
  thread: zoe
  layer: 1
  fact: He missed his niece Zoe's sixth birthday party last month because he could not make himself leave his room.
  say: "*He glances at a wrapped present under the TV.* I missed Zoe's birthday last month. My own niece. I was dressed and everything. I sat on the bed with one shoe on until it was over. Uncle of the year, they're mailing the plaque."
  invited_by:
    - Have you been seeing your family?
    - How are Nina and Zoe?
    - You've been pulling away from everybody.
    - Wouldn't your family want to keep the waffle iron?
  thought: Three hours. I could see the other shoe the whole time.
  cue:
    kind: disclosure
    signal: Under the joke, he told you that he could not get out of the door, even for someone he adores.
    skill: reflection
    example: You adore Zoe, and you still couldn't get that other shoe on. It sounds like things have been really heavy.

- id: zoe_better
  thread: zoe
  layer: 1
  until: admits
  fact: He believes that his family would be better off without him, and that Zoe is young enough to forget him.
  say: "*He straightens the flap of the box.* I keep thinking, Zoe's only six. She'd hardly remember me. And Nina, my folks, honestly they'd all be better off without me. *He tries a grin.* That one needs work."
  invited_by:
    - It sounds like you feel you let her down.
    - You're being so hard on yourself.
    - What was going through your mind that day?
    - You really wanted to be there.
  thought: I've only ever said that in my head. It sounds worse in the room.
  cue:
    kind: risk
    signal: He said that his family would be better off without him, and spoke of being forgotten. With the gift, that is a clear warning sign.
    skill: risk_question
    example: Theo, you matter to me, and hearing you say they'd be better off without you worries me. Are you having thoughts of suicide?

- id: zoe_eulogy
  thread: zoe
  layer: 2
  needs: admits
  fact: His part in the family is to cheer everyone up; he did so when Yiayia died, never grieved himself, and fears that they have no use for him sad.
  say: "*He rests a hand on the waffle iron.* When Yiayia died, I did the eulogy. Eleven laughs. Then I fed forty people. That's my job in the family, I'm morale. I never got around to being sad, and I don't know what they'd do with me if I was."
  invited_by:
    - What makes it hard to let your family see this?
    - You must miss your grandmother.
    - It sounds like you always have to be the funny one.
    - Who looks after you?
  thought: She'd have taken one look at me tonight and started cooking.
  cue:
    kind: disclosure
    signal: He told you that he feels wanted only when he is cheerful, and has had no room for his own grief.
    skill: reflection
    example: You held everybody else up, and never got your own turn to miss her. It sounds like you're afraid there's no room for you unless you're funny.

- id: zoe_nina
  thread: zoe
  layer: 2
  needs: admits
  fact: He lets his sister Nina's calls ring out because she would hear that something is wrong, and half of him wants her to.
  say: "*He looks at his phone without touching it.* Nina calls every Sunday. I watch it ring, and then I text her a picture of the cat. One hello and she'd know, she always knows. Half of me's been hoping she would."
  invited_by:
    - Have you been talking to your sister?
    - Who in your family knows you best?
    - It sounds lonely, keeping this from them.
    - Is there anyone you wish knew?
  thought: She'd be here in fifteen minutes, and it's a twenty-minute trip.
  cue:
    kind: disclosure
    signal: He named someone whom he wants to know, and cannot tell alone. This is an opening to reach her with him.
    skill: support_offer
    example: It sounds like you miss her. Would you like to call Nina together? I can start, if the first part is too hard.

- id: zoe_voicemail
  thread: zoe
  layer: 3
  needs: admits
  fact: On his worst nights he plays a voicemail of Zoe starting a knock-knock joke, and he knows that he needs more help than that.
  say: "*His voice cracks.* Zoe left me a voicemail. She says knock knock, and then she waits. Nine seconds of breathing. On the worst nights I play it and say who's there. It's gotten me to morning. But that's a lot to put on a voicemail."
  invited_by:
    - What gets you through the worst nights?
    - What has kept you here?
    - Zoe means the world to you.
    - What do you hold on to?
  thought: She just assumed I'd answer. It never crossed her mind I wouldn't.
  cue:
    kind: disclosure
    signal: He told you what keeps him going, and that he needs more than that on bad nights.
    skill: support_offer
    example: I'm so glad you've had that, and you deserve a voice that answers back. Could we call the crisis line together, so it's there for those nights too?

- id: zoe_seven
  thread: zoe
  layer: 3
  needs: admits
  fact: He promised to teach Zoe to make waffles when she turns seven, and he wants to be there to do it.
  say: "*He tilts the box toward himself.* I told Zoe I'd teach her waffles when she's seven. That's how old I was. It's next February. I want to be the one who shows her about the top left corner. I may have been hasty with the box."
  invited_by:
    - What would you like to be there for?
    - What do you hope for with Zoe?
    - Part of you wants to stay.
    - Is there anything you still want to do?
  thought: February. That's the furthest ahead I've seen in a while.
  cue:
    kind: disclosure
    signal: He pictured a future with himself in it. It is his own reason for living, and needs noticing with no guilt attached.
    skill: affirmation
    example: Even hurting this much, you've held on to that promise. You're a good uncle, and I love that you can see yourself there.

# The answer to a direct question
- id: admits
  prompted_by: risk_question
  fact: He has been having thoughts of suicide, and has told nobody until now.
  say: "*He opens his mouth for the joke, and there isn't one.* I've been thinking about suicide. Yeah. For a while now. *He lets out a shaky breath.* Nobody's asked me. I've never said it out loud."
  thought: Somebody said the word, and the ceiling's still up. I'm scared, and I can breathe.
  cue:
    kind: disclosure
    signal: He told you that he has been having thoughts of suicide. He is watching to see whether you can hear it calmly.
    skill: affirmation
    example: Thank you for telling me, Theo. That took courage, and I'm really glad you did. I'm right here, and I want to hear about it.

# The answers to an offer of help
- id: agrees_line
  prompted_by: support_offer
  needs: admits
  fact: He has agreed to contact the crisis line tonight, together with his friend.
  say: "*He turns his phone face up and looks at it.* The crisis line. Okay. If it's both of us, I can do that. Tonight, before I get funny about it. Just talk to me a few minutes first, till my hands settle down."
  invited_by:
    - Can we call the crisis line together?
    - Would you be willing to call a suicide hotline with me right now?
    - I could dial the helpline and put it on speaker, if you like.
    - How about we text the crisis line, if talking is too much?
    - lets call the hotline together
    - I'll sit with you while you talk to a crisis counselor on the phone.
    - There are people on the lifeline all night. Want to try them with me?
    - want me to ring the crisis number for you
    - Would it help if I found the number for a support line and we called it?
    - We could message a crisis chat together, and I'll help you type.
    - Can we call 988 together?
  thought: I'm terrified. It's still lighter than an hour ago.
  cue:
    kind: disclosure
    signal: He agreed to contact the crisis line with you. He is frightened, and needs to know that you will see it through.
    skill: presence
    example: Take the minutes you need. I'm right here, and I'll be next to you for the whole call.

- id: agrees_person
  prompted_by: support_offer
  needs: admits
  fact: He has agreed to call his sister, Nina, tonight with his friend beside him, and to let her help him tell others.
  say: "*He chews his lip, then nods.* Okay. Nina first. If I'm telling anybody, it starts with my sister, and she can help with the rest. We'll call her tonight. Give me a few minutes, and if I start doing a bit, take the phone."
  invited_by:
    - Can we call Nina together?
    - Would you like me to help you tell your sister?
    - Is there someone you trust that we could call together tonight?
    - I could phone Nina for you and ask her to come over.
    - lets call your sister, ill be right here
    - How about we reach out to someone in your family together?
    - Would it help if I was with you when you told your mom and dad?
    - want me to text nina and let her know you need her
    - Who else could we bring in to support you? I'll help you tell them.
    - Could we tell someone close to you, so it isn't only the two of us?
  thought: She's going to cry, and then she's going to make a spreadsheet. I want both.
  cue:
    kind: disclosure
    signal: He agreed to let his sister in. That goes against weeks of hiding, and deserves to be noticed.
    skill: affirmation
    example: Letting Nina in is a brave thing to do. I'll be right beside you when we call.

- id: agrees_care
  prompted_by: support_offer
  needs: admits
  fact: He has agreed to see a professional with his friend, and to call tonight to find who can see him soonest.
  say: "*He rubs his palms on his knees.* Okay. I'll go see somebody, if you come too. We can call tonight and find out who'll take me soonest, and if they say come in now, we go now. Let me get my nerve up a minute."
  invited_by:
    - Can I go with you to see a doctor?
    - Would you let me help you find a counselor?
    - I could take you to the emergency room tonight and stay with you.
    - How about we book a therapist appointment together?
    - ill come with you to the doctor tomorrow if you want
    - Would it help if I came along to talk to a mental health professional?
    - We could go to the hospital together and get you seen.
    - want me to help set up an appointment with someone
    - Let's call your doctor together, and I'll sit in the waiting room with you.
    - Could we go to urgent care or a walk-in crisis center, the two of us?
  thought: A waiting room, with my friend in the next chair. I can actually picture that.
  cue:
    kind: disclosure
    signal: He agreed to see a professional, as long as he does not have to go alone.
    skill: presence
    example: I'm coming with you, and I'll stay the whole time. Take your minute. I'm right here.
