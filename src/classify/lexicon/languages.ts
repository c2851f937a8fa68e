import { listed } from './terms.ts';

/**
 * Each English word, then its equivalents: Chinese, Japanese and Korean; Spanish and Portuguese; and a few from
 * French, German, Turkish and Russian. Rules see only the English word.
 */
const EQUIVALENTS = {
  get: `获取 獲取 取得 获得 得到 返回 查看 读取 讀取 显示 顯示 展示 提供 表示 読み取 読み込 返す 返し 参照 조회 가져 반환
    obtener obtiene obtén obten obter obtém obtem devuelve devolver retorna retornar recupera recuperar muestra mostrar
    mostra exibe exibir leer lee ler lê proporciona fornece obtenir récupère récupérer affiche abrufen getir getirir
    göster gösterir döndürür получить получает hämta 제공 确定 推荐 了解`,
  list: '列出 列举 罗列 listar lista liste lister listele listeler auflisten',
  search: `搜索 搜尋 查询 查詢 查找 检索 檢索 搜 検索 探す 검색 buscar busca consultar consulta pesquisar pesquisa procurar
    procura encontrar encuentra encontra rechercher recherche suchen sucht arar arama sorgula поиск найти sök`,
  check:
    '检查 檢查 检测 验证 校验 诊断 確認 検証 チェック 확인 verificar verifica validar valida comprobar comprueba vérifie',
  analyze: '分析 解析 识别 对比 比较 评估 统计 总结 분석 analizar analiza analisar analisa comparar compara analysera',
  calculate: '计算 計算 计算器 계산 calcular calcula calcule somar sumar berechnen hesapla hesaplar',
  convert: '转换 轉換 转为 转成 翻译 提取 変換 翻訳 抽出 변환 convertir convierte converte traducir traduce traduzir',
  generate: '生成 绘制 规划 generar genera gerar gera génère',
  monitor: '监控 监测 監視',
  export: '导出 匯出 エクスポート exportar exporta',
  download: '下载 下載 ダウンロード 다운로드 descargar descarga baixar baixa',
  create: `创建 創建 新建 建立 作成 생성 crear crea criar cria cadastrar cadastra créer crée erstellen erstellt oluştur
    olustur oluşturur создать создает`,
  add: '添加 新增 增加 插入 追加 登録 추가 등록 agregar agrega añadir añade adicionar adiciona insertar inserir insere registra ajouter ajoute hinzufügen ekle ekler добавить',
  update: `更新 修改 编辑 編輯 调整 重命名 替换 変更 編集 수정 변경 업데이트 actualizar actualiza atualizar atualiza modificar
    modifica editar edita cambiar cambia alterar altera renombrar renomear activar activa ativar reactivar desactivar desativar marcar değiştirir 启用 禁用 切换 有効化 無効化 aktualisieren güncelle günceller düzenle düzenler
    обновить изменить`,
  set: '设置 設置 設定 设定 설정 establecer establece configurar configura definir asignar asigna atribuir ayarla ayarlar',
  save: '保存 存储 写入 寫入 書き込 저장 guardar guarda salvar salva gravar grava escribir escribe escrever escreve speichern kaydet kaydeder сохранить',
  move: '移动 移動 复制 合并 mueve copiar copia',
  upload: '上传 上傳 导入 アップロード 업로드 subir sube importar importa',
  submit: '提交 备份 回滚 提出',
  send: '发送 發送 推送 回复 通知 送信 返信 전송 보내 enviar envía envia envoyer envoie senden gönder gönderir отправить',
  publish: '发布 發布 发表 投稿 公開する publicar publica',
  login: '登录 登入 退出登录 ログイン 로그인',
  cancel: '取消 撤销 キャンセル 취소 cancelar cancela annuler',
  close: '关闭 關閉 断开 閉じ cerrar cierra fechar',
  manage: '管理 gestionar gestiona administrar gerenciar gerencia',
  delete: `删除 清理 重置 丢弃 刪除 移除 清除 清空 销毁 卸载 削除 消去 破棄 삭제 제거 eliminar elimina borrar borra excluir exclui deletar deleta
    apagar apaga remover supprimer supprime kaldır kaldırır löschen löscht sil siler удалить удаляет`,
  kill: '终止 杀死 強制終了',
  run: '执行 執行 运行 運行 调用 実行 呼び出 실행 ejecutar ejecuta executar executa rodar exécuter exécute ausführen çalıştır çalıştırır выполнить запустить',
  start: '启动 啟動 开始 起動 開始 시작 iniciar inicia',
  stop: '停止 暂停 중지 detener detiene parar',
  restart: '重启 再起動 reiniciar reinicia',
  deploy: '部署 安装 デプロイ インストール 배포 desplegar despliega implantar instalar instala',
  connect: '连接到 接続 conectar conecta',
  open: '打开 打開 開く abrir abre',
  play: '播放 再生 reproducir',
  click: '点击 點擊 单击 双击 滚动 悬停 拖拽 滑动 按下 导航到 クリック スクロール 클릭 clicar clica navegar navega',
  pay: '支付 付款 转账 退款 充值 提现 下单 撤单 平仓 开仓 转帐 买入 卖出 购买 支払 送金 返金 購入 決済 결제 송금 pagar paga reembolsar reembolsa comprar vender vende transferir transfiere transfere cobrar',

  and: '并且 并 並 和 或 及 以及',
  not: '不会 不能 不支持 不可 无法 不要 しません não',
  // These hold a verb's characters without being that verb.
  time: '创建时间 更新时间 发布时间 修改时间 开始时间 发布日期 作成日 更新日',
  information:
    '信息 资讯 详情 状态 数据 列表 情報 一覧 詳細 정보 información informações informação datos dados detalles detalhes',
  order: '订单 注文 주문 pedido pedidos',
  payment: 'pago pagos pagamento pagamentos cobrança',
  invoice: '发票 請求書 factura facturas fatura',
  command: '命令 指令 脚本 コマンド スクリプト 명령 comando comandos',
  job: '任务 服务 容器 进程 ジョブ',
  browser: '浏览器 ブラウザ 브라우저 navegador',
  file: '文件 目录 ファイル 파일 路径 文件夹 フォルダ ディレクトリ archivo archivos arquivo arquivos dosya dosyaya',
  password:
    '密码 密钥 私钥 凭证 パスワード 비밀번호 令牌 秘钥 环境变量 環境変数 認証情報 アクセストークン 秘密鍵 환경변수 contraseña senha credenciales credenciais',
  permission: '权限 権限 권한 permisos permissões',
  repository: '仓库 リポジトリ repositorio repositório',
  database: '数据库 データベース',
  webpage: '网页 网站 ウェブ',
  news: '新闻 热搜 热榜 ニュース 뉴스 noticias notícias',
  comment: '评论 帖子 コメント 댓글 comentario comentarios comentário comentários',
  message: '消息 邮件 メッセージ メール 메시지 mensaje mensajes mensagem mensagens correo',
  article: '文章 论文 記事 論文',
  image: '图片 图像 图表 画像 imagen imagem',
  weather: '天气 天気 날씨 clima',
  price: '价格 行情 股票 価格 precio preço',
  customer: '客户 顧客 cliente clientes',
};

export const GLOSSARY = new Map(
  Object.entries(EQUIVALENTS).flatMap(([english, words]) => listed(words).map((word) => [word, english] as const)),
);

/** Finds the glossary's terms in scripts that put no spaces between words, longest first. */
export const UNSPACED_TERM = new RegExp(
  [...GLOSSARY.keys()]
    .filter((word) => word >= '\u3040')
    .sort((a, b) => b.length - a.length)
    .join('|'),
  'g',
);

/** Kana, Hangul and Turkish letters mark languages that put the verb last. */
export const VERB_LAST_SCRIPT = /[\u3040-\u30ff\uac00-\ud7afğış]/;
