### Simplified Chinese, model-written. It has the messages of en.ftl, and then the levels.
### After a change, run ../fonts/cut.py.
### Font: Noto Sans CJK SC
###
### A move is 步, as in 横刀立马's 81 步, and a step is 格. Par is 最优. A block is 方块, a tile 数字块.
### The blocks of the goal are 红色, which is true of the magenta ones and of those in wood.

## This language

language-name = 简体中文
language-look = wood
language-not-fetched = 无法下载简体中文。请检查网络，然后刷新页面。

## The game

game-name = 腾挪华容道
game-time-waster = 消磨时光
game-eight = 重排九宫
game-fifteen = 数字华容道
game-tiles = 数字华容道 { $size }
game-double-parked = 汽车华容道
game-klotski = 华容道
game-picture = 图片拼图
game-campaign = 闯关
game-own = 自定义谜题
game-daily = 每日一题 { $date }
game-made-to-measure = 量身定制
game-with-goal = { $game }（{ $goal }）
title-editor = 编辑器
untitled = 未命名

story-1 = 建安十三年冬，曹操率水陆大军顺江东下，却在赤壁被一把火烧尽战船。兵败之后，他带着残部，逃上一条狭窄泥泞的小路——华容道。
story-2 = 相传关羽立下军令状，早已在此等候。可他念及曹操旧日的恩义，终究勒马让路，放了他一马。
story-3 = 这个游戏便因此得名。最大的方块是曹操，长条是围堵他的五虎上将，小块是兵卒。腾出一点地方，放他出去吧。

## Small words

amount-moves = { $count } 步
amount-steps = { $count } 格
direction-up = 向上
direction-down = 向下
direction-left = 向左
direction-right = 向右
direction-then = { $first }，再{ $next }
either = { $one }或{ $other }
list = { $one }、{ $other }
list-end = { $one }、{ $other }
cell = 第 { $row } 行第 { $column } 列
goal-standard = 标准
goal-gap-first = 空格在前
goal-spiral = 螺旋
goal-snake = 蛇形
goal-other = 自定目标
goal-colour-bright = 红色
goal-colour-wood = 红色
mark-helped = 用过提示
mark-repeat = 重玩
mark-unranked = 不计排名
stars = { $stars } 星
star-total = { $stars }/{ $most } 星
numbered = { $number }. { $name }

## Menus and buttons

menu-game = 游戏
menu-coach = 教练
menu-view = 设置
menu-help = 帮助
menu-theme = 主题
menu-look = 棋盘样式
menu-language = 语言 Language
menu-tiles = 数字华容道
action-new = 新游戏
action-home = 首页
action-new-game = 再来一局
action-next-level = 下一关
action-next-pack = 下一组
action-next-lesson = 下一课
action-new-deal = 再来一局
action-lessons = 复原课程…
action-restart = 重来
action-choose = 选择游戏…
action-recent = 最近玩过…
action-campaign = 选择关卡…
action-car-levels = 全部关卡…
action-traditional = 传统布局…
action-made = 量身定制…
action-own = 我的关卡…
action-daily = 今日题目
action-calendar = 每日一题日历
action-next-day = 往期题目
action-share = 分享
action-solve-mine = 帮我解题
action-generate = 出题
action-stop = 停止
action-open = 打开…
action-save = 保存
action-save-as = 另存为…
action-paste = 粘贴
action-copy = 复制
action-copy-text = 复制为文本
action-copy-link = 复制链接
action-copy-link-with-moves = 复制链接（含走法）
action-back-up = 全部备份…
action-restore = 从备份恢复…
action-exit = 退出
action-reload = 刷新
action-undo = 撤销
action-redo = 重做
action-pause = 暂停
action-resume = 继续
action-hint = 提示
action-solution = 演示解法
action-review = 复盘
action-editor = 摆题与求解
action-records = 成绩…
action-replay = 回放
action-export = 导出 CSV
action-remove = 删除
action-tables = 生成查找表…
action-build-tables = 开始生成
action-goal = 查看目标
action-open-picture = 打开图片…
action-built-in-picture = 内置图片
action-no-picture = 不用图片
action-keys = 按键与操作
action-story = 华容道的故事
action-licences = 开源许可
action-step-back = 上一步
action-step-forward = 下一步
action-run = 播放
action-hold = 暂停
action-faster = 加快
action-slower = 放慢
action-play-on = 从这里玩
action-return = 返回游戏
action-close = 关闭
action-dismiss = 知道了
action-edit-copy = 编辑副本
action-edit-game = 当前局面
action-clear = 清空
action-shuffle = 打乱
action-use-tiles = 数字
action-use-blocks = 方块
action-use-cars = 汽车
action-text = 文本…
action-use-text = 使用
action-play-draft = 试玩
action-solve-draft = 求解
action-keep = 保存…
action-keep-draft = 保存
setting-theme-system = 跟随系统
setting-theme-terminal = 跟随终端
setting-theme-light = 浅色
setting-theme-dark = 深色
setting-look-bright = 彩色
setting-look-wood = 木质
setting-sound = 音效
setting-reduced-motion = 减少动画
setting-plain = 单色
setting-rows = 按行着色
setting-fringe = 按层着色
setting-hover = 悬停滑动
setting-keys-move-gap = 方向键移动空格
setting-speed-figures = 竞速模式
setting-hide-numbers = 图片上不标数字
setting-meter = 显示剩余步数
setting-shortest-hints = 按最短走法提示
setting-judge-by-method = 按逐行法评分

## Counters

figure-moves = 步数
figure-steps = 格数
figure-par = 最优
figure-par-in-steps = 最优格数
figure-to-go = 还需
figure-steps-to-go = 还需格数
figure-time = 用时
figure-tiles-per-second = TPS
figure-fewest = 最少步数
figure-fewest-steps = 最少格数
figure-best = 最佳
figure-average = ao{ $count }
to-go-impossible = 无解
to-go-unknown = 未知

## While playing

objective-blocks = { $count ->
    [1] 把红色方块移到标出的位置。
   *[other] 把每个红色方块移到标有相同字母的位置。
}
objective-alike = { $count ->
    [1] 把任意一个红色方块移到标出的位置。
   *[other] 用形状相符的红色方块填满每个标出的位置。
}
objective-cao-cao = 帮曹操从出口逃走。
objective-cars = 把红车开出去。每辆车只能前进或后退。
objective-loose-tiles = 按目标排好顺序。每一块单独滑动。
objective-labels = 把每一块移到角上标有相同记号的位置。
objective-goal = 按目标排好顺序。
objective-runs = 把数字排好顺序。点一下可以推动一整排。
objective-tiles = 把数字排好顺序。点击空格旁边的数字。
this-is-the-goal = 这是目标。点击棋盘或按 G 返回。
lane-across = { $kind ->
    [car] 这辆车只能左右开。
   *[block] 这个方块只能左右滑动。
}
lane-down = { $kind ->
    [car] 这辆车只能上下开。
   *[block] 这个方块只能上下滑动。
}
paused = 已暂停
making-puzzle = 正在出题…
thinking = 思考中…
hint-which = { $kind ->
    [tile] 移动圈出的数字块。
    [car] 移动圈出的车。
   *[block] 移动圈出的方块。
}再点一次提示可看方向。
hint-way = { $kind ->
    [tile] 把圈出的数字块{ $way }移动。
    [car] 把圈出的车{ $way }开。
   *[block] 把圈出的方块{ $way }移动。
}
hint-way-unproved = { hint-way }也许还有更短的走法。
now-helped = 已使用提示，本局只得一星，不计入纪录。
now-dnf = 已使用提示，这一把记为 DNF。
is-helped = 用过提示，本局不计入纪录。
is-repeat = 这是重玩，本局不计入最佳用时。
impossible = 无解
impossible-but = 无解，但目标若是“{ $goals }”则有解
no-solution = 这道题无解。
no-solution-in-time = 没能在限定时间内找到解法。
coach-failed = 教练未能启动，请再试一次。
search-failed = 搜索失败
cannot-make = 无法出这道题：{ $cause }。
cannot-start = 无法开始这局游戏：{ $cause }。
too-large-to-play = 数字华容道最大可玩 { $most }×{ $most }，而这个棋盘是 { $size }
game-is-gone = 这局游戏已经不在了，可能已在另一个窗口中完成或删除。
won = 过关！
won-perfect = 完美！
won-perfect-best = 完美，新纪录！
won-clean = 干净利落！
won-best = 新纪录！
won-helped = 借助提示过关
won-repeat = 过关（重玩）
result = 共 { $length }，用时 { $time }。
result-both = 共 { $moves }（{ $steps }），用时 { $time }。
result-wasted = 共 { $moves }，消磨了 { $minutes } 分钟。
finished = “{ $name }”通关！
finished-perfect = “{ $name }”满星通关！
at-par = { $length }，达成最优解
over-par = { $length }，比最优解多 { $over }（最优 { $par }）
best-first = 新纪录：{ $now }
best-beaten = 新纪录：{ $now }，原纪录 { $before }
best-stands = 你的纪录：{ $best }
star-two = { $length }以内可得两星
star-three = { $length }可得三星
star-without-help = 不用提示过关，可得更多星星
describe-tile = 数字块 { $label }，{ $place }
describe-loose-tile = { describe-tile }，{ $ways }
describe-car = 汽车 { $label }，{ $shape }，{ $place }，{ $ways }
describe-block = 方块 { $label }，{ $shape }，{ $place }，{ $ways }
describe-rectangle = 宽 { $width } 格，高 { $height } 格
describe-odd-shape = 共 { $cells } 格，宽 { $width } 格，高 { $height } 格
describe-goal = { $place }，目标在{ $goal }
describe-any-goal = { $place }，可放入任何同形状的目标位置
describe-lane-across = { $shape }，只能横向移动
describe-lane-down = { $shape }，只能纵向移动
describe-free = 可{ $ways }移动
describe-stuck = 无法移动

## The method, and the lessons in it

method-hint = { $aim }。{ $reason }{ $next }
method-aim-tile = 把 { $tile } 归位
method-aim-pair = 把 { $one } 和 { $other } 一起归位
method-aim-three = 把 { $tiles } 转到位
method-bring = 数字块只能滑进空格。把空格绕到 { $tile } 的前方，让它滑进去，如此反复。
method-park = 如果 { $tile } 先归位，{ $other } 就进不去了。所以先把 { $tile } 停在 { $other } 的位置上。
method-join = { $other } 停着别动，把 { $tile } 移到它旁边的标记处，两块就能一起进去。
method-turn = 把空格绕到停着的那块该去的位置，让它滑进去，另一块跟着进去。
method-follow = { $tile } 已经进去了，空格正是另一块的位置。再滑一下，这一对就完成了。
method-free = 特殊情况：{ $other } 会把 { $tile } 堵住。先把 { $tile } 移到标记处，再重新排这一对。
method-rotate = 最后三块只能转圈。朝一个方向一直转，直到排好。
method-move = 把 { $tile } { $way }滑。
method-ask-again = 再要一次提示，可看每一步。
method-your-turn = 轮到你了。提示可看走法。
method-tiles = { $count ->
    [1] { $numbers } 号
   *[other] { $numbers } 这一组
}
method-tiles-range = { $first } 至 { $last }
method-under = { $length }，比逐行法少 { $under }
method-at = { $length }，与逐行法相同
method-over = { $length }，比逐行法多 { $over }（逐行法 { $par }）
method-costliest = { $tiles }绕路最多：+{ $cost }
method-review = 按逐行法 { $percent }%
method-review-worst = { method-review } · { $tiles }多走 { $cost } 格
method-review-shorter = 比逐行法还少 { $count } 格
method-stage = { $tiles }：你用了 { $steps }，逐行法用 { $par } 格。
method-stage-next = { $note }{ $cost ->
    [0] 下一步没有绕路。
   *[other] 下一步绕了弯路（+{ $cost }），箭头是逐行法的走法。
}
lessons = 学会复原
lessons-about = 先学 3×3，再学 4×4
lessons-finished = 全部课程已完成
lessons-of-size = { $size } 课程
lessons-passed = 已完成 { $passed }/{ $all } 课
lesson-passed = 已完成
lesson-guided = 教练带练
lesson-won = 本课完成！
lesson-test-won = 独立复原 { $size }！
lesson-next = 下一课：{ $name }
lesson-again = 不用提示复原一局新的，才算通过
lesson-name = { $id ->
   *[lesson-three] 转圈
    [lesson-one] 一块归位
    [lesson-pair] 两块一起
    [lesson-trapped] 特殊情况
    [lesson-column] 竖着的一对
    [lesson-sideways] 又反了
    [lesson-eight] 完整的 3×3
    [lesson-eight-alone] 独立完成 3×3
    [lesson-two-rows] 最后两行
    [lesson-row] 更长的一行
    [lesson-fifteen] 完整的 4×4
    [lesson-fifteen-alone] 独立完成 4×4
}
lesson-about = { $id ->
   *[lesson-three] 点空格旁边的数字，它就会滑过去。小圆圈里的数字，标出那一块该去的位置。
    [lesson-one] 每一局都从 1 开始。把空格移到 1 要去的那一边：要绕过它，不能穿过它。
    [lesson-pair] 2 看着已经到位，可 3 进不去。每行的最后两块总是成对归位。
    [lesson-trapped] 2 和 3 反了，又挨得太近。先把 3 移开，这一对就好办了。
    [lesson-column] 最后两行按列来排。4 和 7 也是一对，做法同 2 和 3，只是竖着。
    [lesson-sideways] 一列的两块也会反。办法一样：先把 7 移开，再重新排。
    [lesson-eight] 所有手法你都学过了。教练只说目标，走法由你来找。
    [lesson-eight-alone] 没有教练，用了提示就要换一局。先 1，再 2 和 3，再 4 和 7，最后转三块。
    [lesson-two-rows] 最后两行按列排：先 9 和 13，再 10 和 14。在 4×4 上，点一下可以推动一整排。
    [lesson-row] 长的一行逐块归位，最后两块除外：先 5，再 6，再 7 和 8。
    [lesson-fifteen] 两行，两列，最后三块。已经完成的不要再动；其他碰巧到位的可以移开。
    [lesson-fifteen-alone] 没有教练，用了提示就要换一局。先前两行，再 9 和 13，再 10 和 14，最后转三块。
}

## The home screen

home-continue = 继续游戏
home-lesson = 新手第一课
home-lesson-about = 第一次玩？十秒上手。
home-so-far = { $length } · { $time }
home-daily = 每日一题
home-daily-to-do = { $date } · { $par } · { $weekday ->
    [0] 容易
    [1] 容易
    [2] 适中
    [3] 适中
   *[other] 较难
}
home-daily-done = 今日已完成 · { stars }
home-traditional = 横刀立马等布局
home-more = 更多玩法
home-more-about = 任选大小、图片
home-solve-about = 截图识别或手动摆题
home-solve-about-terminal = 输入或粘贴局面
home-speed-about = 接力、盲解

## The daily puzzle

streak = 连续打卡 { $days } 天
figure-streak = 连续天数
figure-longest-streak = 最长连续
figure-days-won = 累计完成
calendar-about = 当天完成即算打卡，日期会点亮。
daily-tomorrow = 零点更新，明天再来。
day-to-come = 尚未开放
day-won = 当天完成，{ stars }
day-won-later = 事后补做，{ stars }
share-title = { game-name } 每日一题 { $date }
share-result = { $stars } { $moves }（最优 { $par }），用时 { $time }
no-such-day = { $date } 不是 1970 年以来的日期，请写成 daily-2026-12-25 这样
long-date = { month }{ $day }日 { weekday }
month-of-year = { $year }年{ month }
weekday = 周{ weekday-initial }
weekday-initial = { $weekday ->
    [0] 一
    [1] 二
    [2] 三
    [3] 四
    [4] 五
    [5] 六
   *[6] 日
}
month = { $month }月

## Speed solving

sheet-speed = 竞速
action-speed = 竞速…
speed-events = 项目…
speed-next = 下一把
speed-give-up = 放弃
speed-uncover = 开始
speed-show-optimum = 最优解
speed-leave = 退出竞速
speed-size = 大小
speed-smaller = 更小的棋盘
speed-larger = 更大的棋盘
speed-about = 中途放弃记为 DNF。分段按行计，按层着色时按层计。
speed-single = 单次
speed-single-about = 还原一盘，越快越好。
speed-relay = 接力
speed-relay-about = 从 2×2 到 { $size } 依次还原，连续计时。
speed-marathon = 马拉松
speed-marathon-about = 连着还原 { $count } 盘，连续计时。
speed-marathon-of = 马拉松 { $count } 盘
speed-blindfold = 盲解
speed-blindfold-about = 先记住局面，再盖住数字还原。
speed-fewest = 最少步
speed-fewest-about = 可随意撤销，只计最终留下的走法。
speed-title-single = 单次 { $size }
speed-title-relay = 接力 2×2 至 { $size }
speed-title-marathon = 马拉松 { $size }，{ $count } 盘
speed-title-blindfold = 盲解 { $size }
speed-title-fewest = 最少步 { $size }
speed-objective-single = 走出第一步即开始计时。
speed-objective-hover = 先指向空位，再划过数字块。
speed-objective-boards = 共 { $count } 盘，连续计时。走出第一步即开始。
speed-objective-covered = 点“开始”后亮出数字，同时开始计时。
speed-objective-learning = 记住局面。走出第一步后，数字就会盖住。
speed-objective-fewest = 慢慢想，可随意撤销。只计最终留下的走法。
speed-board = 第 { $number } 盘，共 { $count } 盘
speed-given-up = 这一把已记为 DNF。你可以继续还原，当作练习。
speed-result = { $steps } · { $moves }，{ $pace } 步/秒
speed-result-with-par = { $steps }，最优 { $par } · { $moves }，{ $pace } 步/秒
speed-result-optimum = 共 { $steps }，最优解是 { $par }。
speed-result-best-known = 共 { $steps }，已知最短是 { $par }。
speed-result-thinking = 共 { $steps }。正在寻找最优解…
speed-score-figures = { $moves } · { $steps }
speed-dnf = DNF
speed-latest = 本次
speed-now = 当前
speed-times = 成绩
speed-times-none = 还没有成绩
speed-splits = 分段
speed-split-average = 平均 { $time }
speed-stage-row = 第 { $number } 行
speed-stage-rows = 第 { $number }–{ $last } 行
speed-stage-fringe = 第 { $number } 层
speed-stage-rest = 收尾
speed-stage-board = 第 { $number } 盘
speed-stage-memo = 记忆
speed-stage-solving = 还原
speed-describe-hidden = 盖住的数字块，{ $place }
speed-describe-standing = { $name }：{ $current }，最佳 { $best }
speed-describe-new-best = { $name }：{ $best }，新纪录
speed-describe-solve = 回放第 { $number } 把：{ $result }
speed-describe-split = { $name }：{ $time }，平均 { $average }
speed-describe-first-split = { $name }：{ $time }
speed-describe-coming-split = { $name }：平均 { $average }
speed-help-next = 下一把，或放弃
speed-help-events = 选择项目（未计时时）
speed-help-replay = 回放上一把（未计时时）

## Solutions, replays and reviews

progress-moves = 已走 { $shown } 步，共 { $all } 步
progress-steps = 已走 { $shown } 格，共 { $all } 格
solution-shortest = 最优解：{ $progress }
solution-unproved = 一种解法（未必最短）：{ $progress }
action-next-move = 下一步
action-copy-moves = 复制走法
action-print = 打印…
action-print-solution = 打印解法…
action-landmark = 下一个关键局面
follow-tile = 数字块 { $name }
follow-leg = { $way } { $count } 格
follow-from = 从{ $place }{ $way }
follow-done = 已经走完了。
follow-scrubber = 解法进度
chapter = 第 { $number } 段：{ $title }
chapter-advance = 腾出位置，让 { $name } { $way }
chapter-arrive = 把 { $name } 送到目标位置
chapter-settle = 归位 { $tiles }
chapter-more = 另外 { $count } 块
chapter-nearer = 把数字块移近目标
chapter-onward = 继续移动
landmark-offer = { hint-way }再点提示可看下一个关键局面。
landmark-ahead = { $kind ->
    [car] 下一个关键局面：把车开到各自的虚影上，圈出的车就能{ $way }。
   *[block] 下一个关键局面：把方块移到各自的虚影上，圈出的方块就能{ $way }。
}
landmark-below = { $kind ->
    [car] 走到这个关键局面，圈出的车就能{ $way }：
   *[block] 走到这个关键局面，圈出的方块就能{ $way }：
}
landmark-reached = 这就是关键局面。{ hint-way }
paper-shortest = 最优解：{ $amount }
paper-unproved = 一种解法（未必最短）：{ $amount }
paper-objective = { $kind ->
    [tile] 移动数字块，排成目标的样子。
    [car] 把目标图中的车开到出口。每辆车只能沿自己的车道行驶。
   *[block] 移动方块，让目标图中的方块各就各位。
}
paper-key = { $kind ->
    [tile] 每一行写着要移动的数字块和它的方向。
    [car] 每一步写着车的字母和它的方向。
   *[block] 每一步写着方块的字母和它的方向。
}小图是走旁边这几步之前的局面，箭头标出其中的第一步。
paper-start = 开局
paper-goal = 目标
paper-landmark = 关键局面
paper-end = 终局
paper-too-long = 共有 { $count } 步，而这个棋盘最多打印 { $most } 步
cannot-print = 无法打印这个解法：{ $cause }。
prompt-print-help = 这是一个 PDF 文件，打印出来可以放在棋盘旁边对照。
replay-of = 回放“{ $title }”：{ $progress }
cannot-replay = 无法回放这局游戏：{ $cause }。
record-unfinished = 其中的走法到不了目标
review-under-way = 正在复盘：{ $done }/{ $all }…
review-no-way = 尚未找到通往目标的走法
review-efficiency = 效率 { $percent }%
review-efficiency-about = 效率约 { $percent }%
review-worst-detour = { $efficiency } · 最大弯路 +{ $cost }
review-no-detours = { $efficiency } · 没走弯路
review-start = 开局
review-after = 走了 { $played }
review-solved = { $place }：已完成。
review-thinking = { $place }：思考中…
review-impossible = { $place }：已无法到达目标。
review-unknown = { $place }：尚未找到通往目标的走法。
review-to-go = { $place }：距终点 { $length }。
review-at-most = { $place }：距终点至多 { $length }。
review-next = { $note }{ $cost ->
    [0] 你的下一步正是最佳走法。
   *[other] 下一步绕了弯路（+{ $cost }），箭头所指最佳。
}

## The editor

tool-block = 方块
tool-wall = 墙
tool-gate = 关口
tool-lane = 轨道
tool-goal = 目标
tool-alike = 同类
tool-erase = 擦除
tool-car = 汽车
tool-exit = 出口
tool-swap = 交换
tool-number = 填数
tool-gap = 空格
tool-fix = 固定
tool-equal = 相同
tool-block-help = 在空位上拖动可画出方块，按住方块可挪动。
tool-wall-help = 点击或拖动可砌墙，再点一次可拆除。
tool-gate-help = 点击或拖动来设置关口。只有红色方块能通过。
tool-lane-help = 点击方块可限定方向，依次为横向、纵向、不限。
tool-goal-help = 把方块拖到它的终点。点击方块可取消它的目标。
tool-alike-help = 点击红色方块，让同形状的方块都能代替它到达目标。
tool-erase-help = 点击或拖动来清空格子。
tool-car-help = 沿空格拖动可停放一辆车，拖动汽车可移动它。
tool-exit-help = 点要开出去的那辆车。如果出口在左边，就把它向左拖。
tool-swap-help = 点击两块，或把一块拖到另一块上，即可交换。
tool-number-help = 选一格，输入它的数字，再依次输入后面的。0 表示空格。
tool-gap-help = 点击数字块将它取出，点击空格将它补上。
tool-fix-help = 点击格子将它固定，谁也不能通过；再点一次则解除。
tool-equal-help = 点击两块，让第二块与第一块相同，或恢复不同。
tool-tile-goal-help = 这是目标。点击两块可交换它们在目标中的位置。
verdict-par = 最优 { $amount }
verdict-at-most = 有解，不超过 { $amount }
verdict-solved = 已经是目标局面
verdict-unknown = 规模太大，无法判断
verdict-no-goal = { $kind ->
    [car] 请重画红车，或把出口指定给另一辆车
   *[block] 请重画红色方块，或给另一个方块设定目标
}
edit-refused = 未作改动：{ $cause }。
edit-last-block = 至少要有一个方块，请先另画一个
edit-last-car = 至少要有一辆车，请先另画一辆
edit-last-goal = 目标中至少要有一个方块，请先另选一个
edit-no-block-there = 请把方块拖到它的终点
edit-needs-tiles = 这只适用于数字华容道
edit-needs-plain-tiles = 这种目标要求数字不重复，且只有一个空格
edit-needs-block = 请点击一个方块
edit-needs-two-tiles = 请点击两个数字块
edit-short-car = 一辆车需要相连的两个空格，请沿着它们拖动
edit-needs-car-across = 只有横放的车才能开到出口
edit-shape-not-wanted = 请先给这种形状的某个方块设定目标
edit-none-alike = 没有别的方块与它的形状和轨道相同
edit-no-such-number = 没有数字为 { $number } 的块
level-kept = 已存入“我的关卡”
level-not-kept = 关卡未能保存，退出后将会丢失。请把它复制为文本或全部备份，再腾出一些存储空间。

## Reading a screenshot

sheet-screenshot = 找到棋盘
action-open-screenshot = 识别截图…
action-open-finished = 完整原图…
action-by-hand = 手动摆题
action-adjust = 调整四角…
action-show-image = 原图
action-any-kind = 自动判断
action-any-size = 自动大小
action-read-again = 重新识别
action-trace = 手动填写
action-use-for-tiles = 用作图片拼图
action-next-cell = 下一格
solve-mine-about = 在别的游戏里卡住了？给数字、方块或汽车棋盘截个图或拍张照。识别只在本机进行，图片不会上传。
screenshot-reading = 正在识别…
screenshot-adjust = 把四个角拖到格子区域的四角，不含边框。
screenshot-no-board = 没有找到棋盘。请把四个角拖到格子区域的四角，不含边框。
screenshot-none-there = 四角之内没有识别出棋盘。请指定类型和大小，或手动填写。
screenshot-no-numbers = 这些块上不是从 1 开始、各出现一次的数字。如果是图片拼图，请添加完整原图。
screenshot-crossed = 四个角交叉了。请把每个角拖到棋盘上对应的位置。
screenshot-failed = 未能识别：{ $cause }。
screenshot-image = 图片，以及棋盘的四个角
screenshot-corner = { $corner ->
    [0] 左上角
    [1] 右上角
    [2] 右下角
   *[3] 左下角
}
screenshot-check = 请核对标记是否与你的题目一致，然后求解。
screenshot-in-doubt = { $cell }，不确定
screenshot-doubts = 请核对标有“?”的 { $count } 格
screenshot-impossible = 这个局面无解，请核对每一格和目标
note-from-image = 这是从图片识别的，请与原图核对
doubtful-cells = 有 { $count } 格可能识别有误：{ $cells }
cell-and-cell = { $one }、{ $other }
assumed-block-to-free = 要移出的是哪一块，只是推测
assumed-exit = 出口的位置只是推测
assumed-gap-first = 数字从 2 开始，所以认为空格应在左上角
assumed-size = 行数和列数只是推测
unread-no-board = 这张图片里没有找到滑块谜题
unread-no-numbers = 图片里有棋盘，但没有识别出数字
unread-no-match = 图片里的块与完整原图对不上
unread-no-model = 无法下载识别模型，请检查网络后重试
unread-broken = 识别程序出错了

## Sheets

sheet-picker = 选择游戏
sheet-records = 成绩
sheet-calendar = 每日一题
sheet-keys = 按键与操作
sheet-story = 华容道
sheet-licences = 开源许可
sheet-tables = 查找表
sheet-text = 谜题文本
sheet-keep = 保存关卡
sheet-copy = 未能复制
tab-games = 游戏
tab-recent = 最近
tab-campaign = 闯关
tab-cars-short = 汽车
tab-made = 量身定制
tab-made-short = 定制
tab-own = 我的关卡
tab-own-short = 我的
section-tiles = 数字华容道
section-tiles-about = 滑动数字，排好顺序。
section-cars-about = 把红车开出去。
section-more = 更多玩法
section-more-about = 换成图片，或任选大小。
section-recent = 未完成的游戏
section-recent-about = 进度已自动保存，随时接着玩。
section-recent-none = 暂无。没玩完的游戏会自动保存在这里。
section-drafts = 草稿
section-drafts-about = 你在编辑器里摆到一半的谜题。
section-daily = 每日一题
section-daily-about = 零点更新，人人同题，周一最易，周日最难。
section-made = 量身定制
section-made-about = 指定最优步数，为你现出一道新题。
section-own = 我的关卡
section-own-about = 在编辑器里摆一道题，存到这里。
section-own-about-terminal = 可用窗口版的编辑器制作。
card-par = 最优 { $par }
card-best = 纪录 { $best }
card-unsolved = 尚未过关
card-in-progress = 进行中
card-new-deal = 随机打乱
card-your-photo = 用你的照片
card-draft = 草稿
card-next = 下一关
pack-finished = 已通关
records-none = 暂无成绩。过关后，用时、平均成绩和回放都会记在这里。
records-all = 全部游戏
score-figures = { $moves } · { $steps } · { $rate } 格/秒
tables-offer = 有了大型查找表，教练在这种大小的棋盘上会更快、更准。只需生成一次，处理器会忙上一分钟左右，占用 { $megabytes } MB 磁盘空间。
tables-building = 正在生成查找表。可以关闭此窗口，继续游戏。
tables-built = 查找表已生成，教练正在使用。
tables-not-built = 无法生成查找表：{ $cause }。

## The help on keys

help-blocks = 方块与汽车
help-tiles = 数字华容道
help-watching = 演示与回放
help-editor = 编辑器
help-anywhere = 通用
help-click-block = 朝箭头方向移动
help-drag-block = 沿任意路线移动
help-choose-block = 选择方块
help-move-block = 移动选中的方块
help-click-tile = 滑向空格
help-move-tile = 滑动一块
help-choose-tile = 选择数字块
help-step = 上一步或下一步
help-run = 播放或暂停
help-speed = 加快或放慢
help-cursor = 移动光标
help-stroke = 落笔或收笔
help-number = 在棋盘上填数
help-click = 点击
help-drag = 拖动
help-space = 空格键
help-arrows = 方向键、WASD
help-choose-block-keys = 空格键、Tab、Shift+方向键
help-click-tile-keys = 点击、Enter
help-choose-tile-keys = Tab、Shift+方向键

## Files, links and the clipboard

cannot-open = 无法打开 { $file }：{ $cause }。
cannot-save = 无法保存 { $file }：{ $cause }。
cannot-read-pasted = 无法读取粘贴的内容：{ $cause }。
reading-note = 注意：{ $note }。
link-broken = 链接有误：{ $cause }。
link-has-no-puzzle = 其中没有谜题
saved = 已保存 { $file }
copied = 已复制
new-release = 新版本已就绪，你的游戏进度不受影响。
file-too-large = 文件超过了 { $megabytes } MB
file-read-only = 文件是只读的
file-not-found = 找不到这个文件或文件夹
file-is-folder = 这是一个文件夹
file-forbidden = 没有权限
file-disk-full = 磁盘已满

## What is stored

removed = 已删除
put-back = 已恢复
cannot-change = 操作未能完成：{ $cause }。
cannot-keep = 无法保存 { $file }：{ $cause }。你可以继续玩，但进度、成绩和设置下次可能就不在了。
no-home-folder = 找不到用户主目录
unreadable-set-aside = 无法读取 { $file }：{ $cause }。已将它另存为 { $aside }。
unreadable-left = 无法读取 { $file }：{ $cause }。文件保持原样。
more-unreadable = 另有 { $count } 个文件无法读取，均已保留。
file-cut-short = 文件不完整
file-damaged-at = 文件在第 { $line } 行第 { $column } 列损坏
file-inconsistent = 文件已损坏，内容前后不符
file-newer = 文件来自更新的版本，格式为 { $version }
restored = 已恢复：{ $tally }。
restored-nothing = 这份备份的内容这里都已经有了。
cannot-restore = 无法恢复 { $file }：{ $cause }。
backup-not-one = 这不是本游戏的备份
backup-part = 其中的 { $file } 有问题，{ $cause }
backup-stranger = 其中的 { $file } 不是本游戏的文件
backup-unwritten = 未能全部保存（{ $cause }）；请腾出空间后再恢复一次
backup-games = { $count } 局未完成的游戏
backup-results = { $count } 条成绩
backup-levels = { $count } 个关卡
backup-drafts = { $count } 份草稿
backup-settings = 设置

## The window and the page

title-choose = { $title }：选择游戏
with-shortcut = { $name }（{ $key }）
card-action = { $action }：{ $name }
editor-board = 正在编辑的谜题，{ $place }，{ $block }
editor-no-block = 没有方块
stepper-width = 宽度
stepper-height = 高度
stepper-less = 减小{ $name }
stepper-more = 增大{ $name }
picker-any-size = 开始游戏
plot-name = 剩余步数随已走步数的变化
plot-to-go = 还需
plot-played = 已走 { $count }
records-filter = 要列出的游戏
tables-progress = 查找表生成进度
text-about = 粘贴或输入题目：几行数字（0 为空位）、几行字母（. 为空位），或一个链接。
text-field = 谜题文本
text-empty = 清空
keep-hint = 起个名字
keep-field = 关卡名称
copy-about = 未能写入剪贴板。请选中下面的内容，自行复制。
copy-field = 要复制的文本
licences-loading = 正在加载…
version = { game-name }（Wiggle Room）{ $version }
path-title-game = 打开存档或谜题
path-title-picture = 打开图片
path-title-screenshot = 打开谜题的截图或照片
path-title-finished = 打开完整的原图
path-title-backup = 从备份恢复
path-title-save = 另存为
path-pictures = 图片
path-field = 文件路径
path-open = 打开
path-replace = 替换
picture-too-large = 图片最大为 { $most } 百万像素，而这张是 { $width }×{ $height }
picture-other-format = 这张图片不是 PNG、JPEG 或 WebP 格式
picture-damaged = 图片已损坏
picture-unreadable = 浏览器无法读取它
picture-not-shown = 无法显示本局的图片：{ $cause }。

## Why a text, a save or a move is refused

error-on-line = 第 { $line } 行：{ $cause }
error-in-goal = 在目标中，{ $cause }
error-with-remedy = { $cause }；{ $remedy }

error-not-text = 这不是文本
error-undecodable = 有一个字符无法识别
error-unknown-encoding = 无法读取 { $name } 编码
error-text-too-long = 谜题文本不能超过 { $max } MiB
error-too-many-rows = 行数太多，不像是一道题
error-too-deep = 括号嵌套太深
error-no-puzzle = 这里没有谜题
error-uneven-rows = 第 { $row } 行有 { $found } 格，其余各行却是 { $width } 格
error-other-size = 棋盘是 { $found }，而不是 { $given }
error-goal-size = 大小是 { $goal }，棋盘却是 { $board }
error-as-form = 按“{ $form }”来读，{ $cause }
error-not-in-format = 这不是“{ $form }”的写法
error-two-readings = 这可能是“{ $one }”，也可能是“{ $other }”
error-unknown-rules = 没有“{ $text }”这种规则，请用 rush-hour、tiles 或 blocks
error-moves-not-board = 这看起来是走法，不是棋盘
error-several-cases = 这里有 { $count } 道题
error-case-count = 写明的数量是 { $said }，后面却有 { $found } 个棋盘
error-several-puzzles = 每一行都是一道题
error-not-as-written = 开局或目标不是一个棋盘

error-tiles-size = 数字棋盘的大小应在 2×2 到 { $max }×{ $max } 之间，而这个是 { $size }
error-tiles-count = { $size } 的棋盘有 { $cells } 格，这里却有 { $count } 个数字
error-misnumbered = { $surplus }，而且缺少{ $missing ->
        [0] 空格（0）
       *[other] 数字 { $missing }
    }
error-gap-twice = 空格出现了两次
error-tile-twice = 数字 { $tile } 出现了两次
error-tile-too-high = 数字 { $tile } 对 { $cells } 格的棋盘来说太大了
error-not-a-number = “{ $text }”不是有效的数字
error-not-a-tile = “{ $text }”不是 { $cells } 格棋盘上的数字
error-header-size = 写明的大小是 { $said }，各行排出来却是 { $found }
error-header-either-way = 这可能指 { $one }，也可能指 { $other }
error-several-sizes = { $count } 个数字可能是 { $one }，也可能是 { $other }
error-no-size = { $count } 个数字排不成至少 2×2 的棋盘
error-too-many-tiles = { $count } 个数字太多了，棋盘最大为 { $max }×{ $max }
error-several-goals = 局面不止一个
error-unknown-goal = “{ $text }”既不是 standard、gap-first、spiral、snake，也不是一个局面

error-tray-size = 棋盘的大小应在 1×1 到 { $max }×{ $max } 之间，而这个是 { $size }
error-drawing-too-large = 太大了，棋盘最大为 { $max }×{ $max }
error-label = “{ $text }”不能用作方块的记号，请用一个字母或 1 到 9 的数字
error-same-label = 有两个方块都叫 { $block }
error-not-one-piece = 方块 { $block } 没有连成一块
error-no-room = 方块 { $block } 在{ $cell }放不下
error-empty-goal = 目标中没有任何方块
error-goal-block = 目标中的方块必须都在棋盘上，且各出现一次
error-not-alike = 方块 { $block } 的形状和方向必须与同组的一致，且只能属于一组
error-tile-label = “{ $text }”不能用作数字块的记号，请用数字或一个字母
error-other-tiles = 棋盘上有 { $start } 个 { $tile }，目标中却有 { $goal } 个
error-fixed-moves = { $cell }的格子必须在棋盘和目标中都固定，或都不固定
error-without-gap = 棋盘上没有空格
error-without-tile = 棋盘上没有数字块
error-positions = 每个方块必须恰好有一个位置
error-not-a-mark = “{ $text }”不是方块的字母，也不是空格（.）、墙（#）或关口（=）
error-one-row = 这只有一行，而且没有目标
error-no-goal = 这像是一道 { $size } 的方块题，还缺少目标
error-goal-of-tiles = “{ $name }”只适用于数字华容道，方块题的目标要画出来
error-stray-floor = { $cell }的墙或关口不在棋盘上
error-block-twice = 方块 { $block } 出现了两次
error-too-few-blocks = { $size } 的方块比棋盘上的多
error-block-unknown = 棋盘上没有方块 { $block }
error-block-reshaped = 方块 { $block } 的形状与棋盘上的不同
error-not-a-code = 通用编码最多是 9 位十六进制数，例如 1A9BF0C
error-code-no-room = 按华容道通用编码来读，{ $size } 的方块要放在{ $cell }，但那里放不下
error-code-overfull = 按华容道通用编码来读，方块多得棋盘放不下
error-as-tiles = 按数字华容道来读，{ $cause }
error-broken-block = { $cell }的“{ $text }”不属于任何完整的方块
error-shape-unclear = “{ $text }”可能代表不止一种形状
error-goal-drawn-in = 标着 g 的格子像是直接画在棋盘里的目标
error-no-car = 没有横放的 A 车或 X 车
error-not-a-vehicle = { $block } 不是一辆车，车应是连成一线的两格或更多
error-not-36-cells = 共有 { $cells } 格，而不是 36 格
error-not-four-numbers = 这一行不是描述方块的四个数字
error-off-the-tray = 有方块超出了 { $size } 的棋盘
error-overlap = 有两个方块在{ $cell }重叠
error-no-goal-lines = 缺少目标
error-goal-unmarked = 缺少目标；有多个空行，不知道目标从哪里开始：请在它上面写“Goal:”
error-no-master = 必须恰好有一个主方块
error-master-goal = 目标格子不能唯一确定主方块的位置
error-one-way = { $cell }的方块只能去不能回，这里没有这样的规则
error-missing-part = “{ $text }”缺失或无法读取
error-tile-count = 写明有 { $said } 块，后面却有 { $cells } 格
error-not-a-cell = “{ $text }”不是棋盘上的格子，或者重复了

form-of-text = { $form ->
        [princeton] Princeton 棋盘
        [school42] 42 学校棋盘
        [korf] Korf 列表
        [blocks] 自由方块
        [code] 华容道通用编码
        [pattern-tiles] 带有相同记号、多个空格或固定格的数字棋盘
        [cases] 多题列表
        [count-and-gap] 数量、空格加数字
        [tile-positions] 数字块位置列表
        [rush-hour] 汽车华容道
        [berkeley] Berkeley 棋盘
        [berkeley-old] 旧版 Berkeley 棋盘
        [toronto-arrows] Toronto 箭头
        [toronto-digits] Toronto 数字
        [shape-codes] 形状代码
        [anchors] 锚点数字
        [chinese-names] 人物名字
        [drexel] Drexel 棋盘
        [gnome] GNOME Klotski 关卡
        [klotski-json] JSON 格式的华容道
        [sbp] SBP 文件
       *[tiles] 数字华容道
    }

remedy-give-goal = 请空一行后再画一遍棋盘，只画出必须到达某处的方块
remedy-write-rows = 请把数字分行写，每排一行
remedy-end-rows = 请用 / 或换行结束每一排
remedy-draw-code = 如果这是华容道通用编码，请改用字母画出棋盘
remedy-take-one = 请只取其中一道
remedy-own-letters = 请给每个方块不同的字母
remedy-give-goal-lines = 请空一行后写上目标
remedy-choose-format = 请加一行“format: { $one }”或“format: { $other }”
remedy-play-moves = 请写出走完之后的棋盘
remedy-save-as-text = 请把谜题存为纯文本或 CSV
remedy-save-as-utf-8 = 请把文件存为 UTF-8 编码

doubt-korfs-goal = 第一个数字被当作序号或边长，目标按标准顺序；如果是 Korf 列表，请空一行后写上 gap-first
note-also-fits = 已按“{ $taken }”读取，但它也像“{ $other }”；若是后者，请加一行“format: { $name }”
note-taken-for = 已按“{ $form }”读取
note-left-out = 已略过第 { $line } 行（“{ $text }”）
note-unused-key = 已略过设置“{ $text }”
note-merged = 相邻且都标着 { $mark } 的格子被当作一个方块；如果是几个，请给它们不同的字母
note-split = 相邻且都标着 { $mark } 的格子被当作不同的方块
note-usual-code = { $mark } 可能代表不止一种形状，已按最常见的编码理解；如果不对，请给每个方块不同的字母
note-width-first = 大小按 { $width }×{ $height } 理解，宽度在前；如果行数在前，请写成 { $height }x{ $width }
note-two-empty-marks = 0 和 . 都被当作空格
note-no-empty-cell = 没有哪个记号被当作空格，所以什么也动不了；请用 . 或 0 表示空格
note-gaps-last = 有 { $gaps } 个空格且未给出目标，因此目标是数字按顺序排列、空格在最后
note-fixed-block = { $cell }的方块哪个方向都不能走，被当作墙
note-car-to-free = 已按汽车华容道读取，要开出去的是{ $cell }的 { $mark } 车
note-first-case = 这里有 { $count } 道题，当前是第 { $number } 道
note-and-note = { $one }；另外，{ $other }
doubt-common-code = 这些数字被当作数字华容道；如果是华容道通用编码，请改用字母画出棋盘

which-way = { $way ->
        [up] 向上
        [down] 向下
        [left] 向左
       *[right] 向右
    }
error-blocked = 路被挡住了
error-won = 这道题已经完成了
error-not-one-move = 这些走法不止一步
error-malformed-moves = 走法的第 { $character } 个字符：{ $cause }
error-illegal-move = 第 { $number } 步（{ $written }）不合规则：{ $cause }
error-too-many-steps = 移动超过了 { $max } 格
error-move-without-block = 一步的写法是方块、冒号加路线，例如 J:L 或 G:DL
error-no-such-block = 这道题里没有方块 { $block }
error-no-direction = 缺少方向：U、D、L 或 R
error-not-a-direction = “{ $text }”不是方向，请用 U、D、L 或 R
error-zero-count = 次数至少是 1
error-no-such-tile = 这个名字对应不到唯一的数字块；相同的块按阅读顺序编号，例如 T.2:L
error-no-axis = 方块 { $block } 没有固定的轨道，不能用 + 和 - 表示方向
error-off-axis = 方块 { $block } 只能沿轨道移动，不能{ which-way }
error-tile-no-room = 数字块 { $tile } 没有空位可以{ which-way }移动
error-no-room-to-go = 方块 { $block } 没有空位可以{ which-way }移动
error-no-tile = 没有数字块能{ which-way }滑入空格
error-gap-at-edge = 空格不能再{ which-way }了

error-save-damaged = 第 { $line } 行：存档已损坏：{ $cause }
error-save-contradictory = 第 { $line } 行：存档前后矛盾：{ $cause }
error-save-newer = 存档来自更新版本的{ game-name }，格式为 { $version }
error-not-a-save = 这不是游戏存档
error-save-too-large = 存档不能超过 { $max } MiB
error-cut-short = 内容不完整
error-not-xml = 不是格式正确的 XML
error-doctype = 不允许使用 DOCTYPE 及其实体
error-stray-text = 元素之间有多余的文本
error-stray-element = <{ $element }> 不应出现在这里
error-element-twice = <{ $element }> 出现了两次
error-no-puzzle-element = <puzzle> 必须在最前面
error-no-position-element = 缺少 <position>
error-too-many-attributes = <{ $element }> 的属性太多
error-attribute-twice = <{ $element }> 的 { $attribute } 属性出现了两次
error-no-attribute = <{ $element }> 缺少 { $attribute } 属性
error-entity = { $attribute } 中有单独的 & 或未知的实体
error-value = { $attribute } 不能是“{ $text }”
error-version-zero = 不存在版本 0
error-kind = kind 必须是 blocks 或 tiles
error-empty-move = 有一步没有任何移动
error-not-base64 = 图片不是 base64 编码
error-more-blocks = 列出的方块比题目中的多
error-fewer-blocks = 列出的方块比题目中的少
error-elsewhere = 按所记走法，方块 { $block } 应停在第 { $row } 行第 { $column } 列
error-steps = 记录的格数是 { $listed }，按走法算却是 { $counted }

error-no-such-par = 这类题最难的也只需 { $max } { $metric ->
        [step] 格
        [slide] 次滑动
       *[move] 步
    }
error-par-too-rare = 需要 { $from } 步或更多的题太少，无法在限定时间内找到
error-par-out-of-time = 没能在限定时间内找到这个步数的题
error-par-out-of-memory = 内存不足，找不到这个步数的题
error-par-stopped = 还没找到这个步数的题，搜索就停止了
error-par-size = 数字华容道只能定制 2×2 到 16 格的题，而这个是 { $size }

## The web page

page-description = 华容道、数字华容道和汽车华容道，还有一位知道最优解的教练。
page-canvas = { game-name }。按问号键查看按键说明。
page-loading = 正在加载{ game-name }…
page-redrawing = 浏览器中断了画面绘制，游戏马上恢复。
page-no-download = 无法下载{ game-name }。请检查网络，然后刷新页面。
page-no-javascript = { game-name }需要 JavaScript。
page-no-webassembly = { game-name }无法在这个浏览器中启动。它需要支持向量指令的 WebAssembly，较新的浏览器都支持。
page-storage-full = 浏览器的存储空间已满
page-storage-off = 浏览器的存储功能已关闭或出了故障
page-little-room = 无法打开浏览器的数据库。其中的内容暂时无法读取，目前只能保存几千条成绩。
page-not-offline = 未能保存离线副本，每次打开游戏都需要联网。
page-no-licences = 无法下载许可信息。
page-no-paste = 浏览器不允许游戏读取剪贴板，请改用键盘粘贴。
page-too-many-pixels = 图片最大为 { $most } 百万像素
page-damaged-picture = 图片已损坏，或不是 PNG、JPEG、WebP 格式
page-no-move = 这个方向走不了。
page-no-webgl = { game-name }无法启动：它需要 WebGL，而这个浏览器不支持或已将其关闭。

## The terminal

terminal-too-small = 终端只有 { $width }×{ $height }，放不下游戏。请把它调大，或按 Q 退出。
terminal-log-is-off = 日志会弄乱棋盘。如需保留，请加上 2>wiggleroom.log
terminal-first-keys-blocks = 点击或拖动方块；也可以按空格键选中，再用方向键移动。
terminal-first-keys-cars = 点击或拖动汽车；也可以按空格键选中，再用方向键移动。
terminal-first-keys-loose-tiles = 点击或拖动数字块，也可以用空格键和方向键。
terminal-first-keys-scroll = 画面会跟随你的走法。可用 PgUp、PgDn、Home、End 和滚轮滚动。
terminal-goal = 目标
terminal-first-keys-tiles = 也可以用方向键。
terminal-way-out = { $arrow } 出口 { $arrow }
terminal-keys = 按键
terminal-menu = 菜单
terminal-copy = 请按住 Shift 选中这几行，然后复制。
terminal-submenu = { $menu }：{ $entry }
terminal-any-size = 任选大小…
terminal-sizes = 2×2 到 { $most }×{ $most }
terminal-measure = { $name }…
terminal-pars = 最优 1 到 { $most }
terminal-game = 游戏
terminal-won-on = 完成于
terminal-percent = { $percent }%
terminal-help = 在终端中
terminal-help-menus = 打开菜单
terminal-help-menus-keys = Esc、F10、Alt+G/C/V/H
terminal-help-remove = 删除游戏、关卡或成绩
terminal-help-scroll = 滚动大棋盘
terminal-help-scroll-keys = 滚轮、PgUp、PgDn、Home、End
terminal-help-paste = 打开谜题、链接或文件路径
prompt-open = 打开
prompt-open-help = 可以粘贴一道题，输入局面（如 1 2 3/4 0 5/7 8 6），或输入谜题、截图、存档的文件名。
prompt-save = 另存为
prompt-save-help = 本局游戏和走法将存入这个文件。
prompt-back-up = 全部备份
prompt-back-up-help = 所有游戏、成绩、关卡和设置将存入这个文件。
prompt-restore = 从备份恢复
prompt-restore-help = 请输入备份的文件名。其中的内容会与现有内容合并。
prompt-export-help = 这个文件可以用电子表格打开。
prompt-size = 任选大小
prompt-size-help = 宽和高，从 2x2 到 { $most }x{ $most }。
prompt-par-help = 最优解的长度，从 1 到 { $most }。
prompt-empty = 请输入内容，或按 Esc 取消。
prompt-file-exists = 文件已存在。再按一次 Enter 将替换它。
prompt-not-a-size = 这不是有效的大小。请输入 2x2 到 { $most }x{ $most }。
prompt-not-a-par = 请输入 1 到 { $most } 的整数。

## Levels. The traditional layouts bring their own names.

credit-wiggle-room = Wiggle Room 原创
credit-traditional-huarong-dao = 华容道传统布局

pack-beginner = 经典华容道
pack-beginner-about = 腾出一条路，放曹操出去。
level-beginner = 初出茅庐
level-beginner-credit = 初级 · Wiggle Room 原创
level-intermediate-credit = 中级 · 传统布局
level-expert-credit = 高级 · 最经典的传统布局

pack-the-way-out = 初学乍练
pack-the-way-out-about = 几个小棋盘，先熟悉玩法。
level-the-way-out = 出口在此
level-the-way-out-tip = 按住红色方块，把它拖到出口。
level-excuse-me = 借过一下
level-excuse-me-tip = 每个方块都能移动。先把路让出来。
level-round-the-corner = 拐弯抹角
level-round-the-corner-tip = 方块可以拐弯。不管走多远，都只算一步。
level-after-you = 您先请
level-after-you-tip = “最优”是过关所需的最少步数。走错了可以撤销，不计步数。
level-change-places = 互换位置
level-change-places-tip = 卡住了？点一下“提示”。
level-make-way = 让路
level-waltz = 圆舞曲
level-low-ceiling = 屋檐之下
level-stairwell = 楼梯间
level-stairwell-tip = 大方块需要并排的两个空格，尽量别让空格分开。
level-picket-fence = 竹篱笆
level-sideboard = 见缝插针
level-one-step-back = 以退为进
level-one-step-back-tip = 有时候，要先远离出口才走得出去。

pack-dog-leg = 奇形怪状
pack-dog-leg-about = 带拐角的方块，彼此勾连。
level-dog-leg = 曲尺
level-dog-leg-tip = 不论什么形状，方块都是整块平移，不能旋转。
level-elbow-room = 转身之地
level-three-hooks = 三只钩
level-bracket = 托架
level-boot-room = 犬牙交错
level-loose-bricks = 松动的砖
level-anvil = 铁砧
level-nook = 墙角
level-hockey-stick = 曲棍球杆
level-low-beam = 横梁挡道
level-crooked-lane = 弯弯小巷
level-snag = 暗桩

pack-cornerstones = 高墙深院
pack-cornerstones-about = 有墙角、柱子和窄道的棋盘。
level-cornerstones = 四角基石
level-cornerstones-tip = 墙不会移动，任何方块都无法穿过。
level-courtyard = 庭院
level-alcove = 壁龛
level-buttress = 扶壁
level-long-gallery = 长廊
level-chimney-breast = 壁炉
level-two-pillars = 双柱
level-back-stairs = 后楼梯
level-doorpost = 门柱
level-cloister = 回廊
level-keystone = 拱心石
level-mouse-hole = 老鼠洞

pack-private-road = 重重关口
pack-private-road-about = 有些格子只有红色方块才能通过。
level-private-road = 专用通道
level-private-road-tip = 只有红色方块能通过关口。对其他方块来说，它就是墙。
level-wicket = 边门
level-sentry-boxes = 岗亭
level-cat-flap = 猫洞
level-stepping-stones = 踏脚石
level-turnstile = 旋转闸
level-level-crossing = 铁路道口
level-toll-bridge = 收费桥
level-drawbridge = 吊桥
level-portcullis = 千斤闸
level-lock-keeper = 船闸
level-customs-house = 海关

pack-side-by-side = 齐心协力
pack-side-by-side-about = 几个方块都要到位，其中有三道经典老题。
level-side-by-side = 肩并肩
level-side-by-side-tip = 每个红色方块各有各的位置，必须同时到位。
level-left-and-right = 左右互换
level-moving-day = 搬家日
level-moving-day-tip = 两个红色方块要互换位置。
level-moving-day-credit = 萨姆·劳埃德，1914 年
level-motor-car-problem = 会车难题
level-motor-car-problem-tip = 两排车要对调位置，只有一处避车道可供错车。
level-motor-car-problem-credit = 亨利·杜德尼，1903 年
level-twin-beds = 并驾齐驱
level-mas-puzzle = 妈妈的谜题
level-mas-puzzle-tip = 在右上角把两个红色方块拼到一起。
level-mas-puzzle-credit = C. L. A. Diamond，1927 年
level-bookends = 书挡
level-roll-call = 点名
level-handshake = 握手
level-antlers = 鹿角
level-dovetail = 燕尾榫
level-opposite-corners = 对角相望

pack-leading-from-the-front = 华容古阵
pack-leading-from-the-front-about = 传统布局：曹操要从众将之间脱身。

pack-bench-vice = 能工巧匠
pack-bench-vice-about = 步数更多，学过的本领都用得上。
level-bench-vice = 台钳
level-bottleneck = 瓶颈
level-drawer = 抽屉
level-spindle = 主轴
level-cogwheel = 齿轮
level-timber-yard = 木料场
level-ball-bearings = 滚珠
level-crossed-wires = 线路交错
level-escapement = 擒纵轮
level-pennant = 锦旗
level-pennant-credit = Lewis W. Hardy，1909 年；又名“爸爸的谜题”

pack-rock-pool = 深水区
pack-rock-pool-about = 方块不多，却深不见底。
level-rock-pool = 礁石潭
level-undertow = 暗流
level-passing-ships = 两船交错
level-ebb-and-flow = 潮起潮落
level-cross-current = 横流
level-log-jam = 浮木塞江
level-diving-bell = 潜水钟
level-whirlpool = 漩涡
level-pack-ice = 浮冰
level-the-trench = 海沟

pack-three-armies-on-guard = 华容险阵
pack-three-armies-on-guard-about = 高难度传统布局，压轴的是最难的“峰回路转”。
level-century = 百步难题
level-century-credit = 约翰·康威，1975 年；其镜像即传统布局“守口如瓶之二”

pack-pull-out = 新手上路
pack-pull-out-about = 每辆车只能前进或后退。给红车让出路来。
level-pull-out = 起步
level-pull-out-tip = 车只能前后开。挪开货车，让红车驶出。
level-mirror-check = 看后视镜
level-mirror-check-tip = 不管开多远都只算一步。挡路的那辆车，又是被谁挡住的？
level-signal = 打转向灯
level-first-gear = 挂一挡
level-first-gear-tip = 从出口倒着想：谁挡了路？又是谁挡了它的路？
level-good-manners = 文明礼让
level-handbrake = 手刹
level-reverse = 倒车
level-three-point-turn = 三点掉头
level-kerbside = 靠边停车
level-hill-start = 坡道起步
level-give-way = 减速让行
level-driving-test = 路考

pack-mews = 大街小巷
pack-mews-about = 邻居多了几位，难免互相挡道。
level-mews = 小胡同
level-cul-de-sac = 死胡同
level-milk-float = 送奶车
level-bin-day = 垃圾清运
level-residents-only = 小区专用
level-back-lane = 后巷
level-school-run = 接送孩子
level-corner-shop = 街角小店
level-ice-cream-van = 冰淇淋车
level-speed-bump = 减速带
level-skip-hire = 渣土车
level-rat-run = 抄近道

pack-early-start = 赶集日
pack-early-start-about = 到处是货车，有的车得挪两次。
level-early-start = 赶早
level-flower-stall = 花摊
level-fishmonger = 鱼贩
level-loading-bay = 卸货区
level-barrow = 手推车
level-barrow-tip = 固定的格子谁也过不去，它同时截短了两条车道。
level-cheese-van = 奶酪车
level-town-square = 镇中广场
level-awning = 遮阳棚
level-traffic-warden = 交通协管
level-apple-cart = 苹果车
level-last-bargain = 最后一单
level-packing-up = 收摊

pack-ticket-machine = 立体车库
pack-ticket-machine-about = 想出去，也许得先往后倒。
level-ticket-machine = 取票机
level-low-headroom = 限高
level-up-ramp = 上坡道
level-pillar = 立柱
level-compact-only = 小车专用
level-level-three = 车库三楼
level-lost-ticket = 丢了停车票
level-wing-mirror = 后视镜
level-valet = 代客泊车
level-roof-deck = 楼顶车位
level-down-ramp = 下坡道
level-barrier = 道闸

pack-clocking-off = 晚高峰
pack-clocking-off-about = 所有人都赶在同一时刻出发。
level-clocking-off = 打卡下班
level-slip-road = 匝道
level-ring-road = 环路
level-amber-light = 黄灯
level-box-junction = 黄网格线
level-roadworks = 道路施工
level-flyover = 立交桥
level-lane-closure = 车道封闭
level-diversion = 绕行
level-tailback = 排起长龙
level-contraflow = 借道通行
level-nose-to-tail = 首尾相接

pack-match-day = 寸步难行
pack-match-day-about = 同样大小的停车场里，最难的几道题。
level-match-day = 比赛日
level-ferry-queue = 排队等轮渡
level-bank-holiday = 黄金周
level-festival-field = 音乐节
level-long-stay = 长期停放
level-snarl-up = 乱成一团
level-standstill = 纹丝不动
level-logjam = 堵成一片
level-tow-away-zone = 违停拖走
level-impound-lot = 扣车场
level-scrapyard = 废车场
level-last-one-out = 最后一辆
